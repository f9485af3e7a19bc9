import { expect } from './fixture.ts';

export async function makeUnsavedWork(app, canvas) {
  await canvas.link('visits.csv', 'visit_occurrence');
  await canvas.input('Logic').fill('Not saved yet.');
  await expect(app.status).toHaveAttribute('title', /recovery copy is kept/);
}

export async function expectTheWork(canvas) {
  await canvas.clickArrow('visits.csv', 'visit_occurrence');
  await expect(canvas.input('Logic')).toHaveValue('Not saved yet.');
}
