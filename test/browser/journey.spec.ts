import { parse } from 'yaml';
import { expect, test } from './fixture.ts';
import { SourceStep } from './pages/source.ts';

const rows = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');

test('a folder is scanned, mapped with the mouse, saved and opened again', async ({
  app,
  canvas,
  page,
}) => {
  app.write({
    'data/patients.csv': `patient_id,gender\n${rows(100, (id) => `${id},${id < 60 ? 'F' : 'M'}`)}`,
    'data/visits.csv': `visit_id,patient_id\n${rows(200, (id) => `${id},${id % 100}`)}`,
  });
  await app.open('data');
  const source = new SourceStep(app);
  await expect(source.setting('Folder')).toHaveValue(app.path('data'));
  await source.scan();
  await source.writeReport();

  await app.goTo('Map');
  await expect(canvas.boxes('source')).toHaveText([
    /patients.csv.*100 rows/,
    /visits.csv.*200 rows/,
  ]);
  await canvas.link('patients.csv', 'person');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.link('patient_id', 'person_source_value');

  await canvas.source('gender').click();
  await expect(app.details.getByRole('option')).toHaveText([/^F60/, /^M40/]);
  await canvas.link('gender', 'gender_concept_id');
  await canvas.input('Logic').click();
  await page.keyboard.type('F is 8532, M is 8507.');

  await app.button('Save').click();
  await app.dialog.getByRole('button', { name: 'Save' }).click();
  await expect(app.status).toHaveText('Saved');
  expect(parse(app.read('data/spec.yaml'))).toMatchObject({
    report: 'ScanReport.xlsx',
    mappings: [
      { from: 'patients.csv', to: 'person', fields: { person_source_value: 'patient_id' } },
    ],
  });

  await app.open();
  await page.getByRole('region', { name: 'Recent' }).getByText('spec.yaml').click();
  await canvas.openArrow('patients.csv', 'person');
  await expect(canvas.arrows).toHaveCount(2);
  await canvas.clickArrow('gender', 'gender_concept_id');
  await expect(canvas.input('Logic')).toHaveValue('F is 8532, M is 8507.');
});
