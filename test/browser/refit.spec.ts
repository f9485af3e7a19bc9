import { expect, test } from './fixture.ts';
import { Refit } from './pages/refit.ts';
import { CLINIC, openClinic, PERSON, reportOf, savedSpec } from './small-project.ts';

const { sex, town: _town, ...kept } = CLINIC['patients.csv'];
const NEWER = {
  'patients.csv': { ...kept, gender: sex, town: ['INT', {}] },
  'encounters.csv': CLINIC['visits.csv'],
  'notes.csv': CLINIC['notes.csv'],
};
const VISITS = {
  from: 'visits.csv',
  to: 'visit_occurrence',
  fields: { admitted_from_source_value: { from: 'patient', logic: 'Look it up.' } },
};

async function openWithNewerScan(app) {
  app.write({ 'newer.xlsx': await reportOf(NEWER) });
  await openClinic(app, [PERSON, VISITS]);
  return new Refit(app);
}

test('a newer scan shows its difference first, and is one undo step', async ({
  app,
  canvas,
  page,
}) => {
  const refit = await openWithNewerScan(app);
  await refit.reviewScan('newer.xlsx');
  await expect(refit.changes).toHaveText([
    /Removed.*patients.csv.sex.*1 mapping/,
    /Removed.*visits.csv.*1 mapping/,
    /Retyped.*patients.csv.town.*VARCHAR to INT/,
    /Added.*patients.csv.gender/,
    /Added.*encounters.csv/,
  ]);
  await expect(refit.verdict).toContainText('2 orphans');
  await app.expectAccessible();
  await app.button('Cancel').click();
  await expect(app.status).toHaveText('Saved');

  await refit.reviewScan('newer.xlsx');
  await app.button('Replace the scan').click();
  await app.button('Done').click();
  await expect(canvas.source('encounters.csv')).toBeVisible();
  await expect(app.button('2 orphans')).toBeVisible();

  await page.keyboard.press('ControlOrMeta+z');
  await expect(canvas.arrow('visits.csv', 'visit_occurrence')).toBeAttached();
  await expect(app.status).toHaveText('Saved');
});

test('orphans outlive saving, and are then attached or discarded', async ({ app }) => {
  const refit = await openWithNewerScan(app);
  await refit.reviewScan('newer.xlsx');
  await app.button('Replace the scan').click();
  await app.button('Done').click();
  await app.save();
  await app.open('spec.yaml');

  await app.button('2 orphans').click();
  await app.expectAccessible();
  await app.screenshots('orphans');
  await app.button('Discard visits.csv').click();
  await app.dialog.getByRole('button', { name: 'Undo' }).click();
  await refit.attach('visits.csv', 'encounters.csv');
  await refit.attach('patients.csv.sex', 'gender');
  await expect(refit.orphans).toHaveText('No orphans: everything fits.');
  await app.button('Done').click();

  expect(await savedSpec(app)).toMatchObject({
    report: 'newer.xlsx',
    mappings: [
      { fields: { gender_source_value: 'gender' } },
      { ...VISITS, from: 'encounters.csv' },
    ],
  });
});

test('another CDM version takes the arrows to its own field names', async ({ app }) => {
  await openClinic(app, [VISITS]);
  const refit = new Refit(app);
  await refit.reviewTarget('OMOP CDM 5.3');
  await app.dialog.getByText(/^Renamed \d/).click();
  await expect(
    refit.changes.filter({ hasText: 'visit_occurrence.admitted_from_source' }),
  ).toContainText('admitting_source_value');
  await expect(refit.verdict).toHaveText('Every mapping and note still fits.');
  await app.expectAccessible();
  await app.button('Switch the target').click();

  const { target, mappings } = await savedSpec(app);
  expect(target).toBe('cdm-5.3');
  expect(mappings[0].fields).toEqual({
    admitting_source_value: { from: 'patient', logic: 'Look it up.' },
  });
});

test('a custom model goes into the spec', async ({ app, canvas }) => {
  app.write({ 'ours.csv': 'table,field,type\nperson,gender_source_value,text\n' });
  await openClinic(app, [PERSON]);
  const refit = new Refit(app);
  await refit.reviewTarget('OMOP CDM 5.4');
  await expect(app.button('Switch the target')).toBeDisabled();
  await app.button('Load a custom model…').click();
  await app.choosePath('ours.csv');
  await expect(refit.verdict).toContainText('1 orphan');
  await app.button('Switch the target').click();
  await expect(refit.orphans).toContainText('person.year_of_birth');
  await app.button('Done').click();

  await expect(canvas.boxes('target')).toHaveCount(1);
  expect((await savedSpec(app)).target.name).toBe('ours');
});
