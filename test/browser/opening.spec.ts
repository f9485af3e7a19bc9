import { readdirSync } from 'node:fs';
import { clinic } from '../riah/riah-file.ts';
import { expect, test } from './fixture.ts';
import {
  CLINIC,
  openClinic,
  openExample,
  PERSON,
  reportOf,
  savedSpec,
  specOf,
} from './small-project.ts';
import { expectTheWork, makeUnsavedWork } from './unsaved-work.ts';

test('opening another file asks about unsaved work, and a broken file loses nothing', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  app.write({ 'broken.yaml': 'version: 1\ntarget: [' });
  await makeUnsavedWork(app, canvas);
  await page.keyboard.press('ControlOrMeta+o');
  await app.choosePath('broken.yaml');
  await app.button('Discard').click();
  await expect(page.getByRole('alert')).toContainText('broken.yaml, line 2');
  await expectTheWork(canvas);
});

test('a spec opens without its report, which can be located', async ({ app, canvas }) => {
  app.write({ 'spec.yaml': specOf([PERSON]), 'sent/scan.xlsx': await reportOf(CLINIC) });
  await app.open('spec.yaml');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.source('town').click();
  await app.button('Locate the report').click();
  await app.choosePath('sent/scan.xlsx');
  await expect(app.details).toContainText('Ely');
  expect((await savedSpec(app)).report).toBe('sent/scan.xlsx');
});

test('a spec in lower case, as an import leaves it, gets its values from a report in capitals', async ({
  app,
  canvas,
  page,
}) => {
  const capitals = { 'PATIENTS.csv': { SEX: ['VARCHAR', { F: 60, M: 40 }] } };
  app.write({ 'spec.yaml': specOf([PERSON]), 'scan.xlsx': await reportOf(capitals) });
  await app.open('spec.yaml');
  await canvas.source('patients.csv').waitFor();
  await app.goTo('Profile');
  await app.button('Locate the report…').click();
  await app.choosePath('scan.xlsx');
  await expect(page.getByRole('main')).toContainText('PATIENTS.csv');

  await app.goTo('Map');
  await expect(canvas.source('patients.csv')).toContainText('100 rows');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.clickArrow('sex', 'gender_source_value');
  await canvas.input('Rule').selectOption('Value map');
  await expect(canvas.input('F becomes')).toBeVisible();
});

test('a dropped report or spec opens, and any other file is refused', async ({
  app,
  canvas,
  page,
}) => {
  await app.open();
  await app.drop('patients.csv', 'id\n1\n');
  await expect(page.getByRole('alert')).toContainText(
    'patients.csv is not a spec or a scan report',
  );
  await app.drop('patients.json', '[{"id": 1}]');
  await expect(page.getByRole('alert').last()).toContainText('no source and no target');
  expect(readdirSync(app.folder, { recursive: true }).join()).not.toContain('patients.json');
  await app.drop('scan.xlsx', await reportOf(CLINIC));
  await expect(page.getByRole('main', { name: 'Profile' })).toContainText('visits.csv');
  await app.drop('sent.yaml', specOf([PERSON]));
  await expect(canvas.arrow('patients.csv', 'person')).toBeAttached();

  await app.button('Save').click();
  await expect(app.dialog.getByRole('textbox', { name: 'Path' })).toHaveValue(
    app.path('spec.yaml'),
  );
  await app.dialog.getByRole('textbox', { name: 'Path' }).press('Enter');
  await expect(app.status).toHaveText('Saved');
  expect(app.read('spec.yaml')).toContain('report: report.xlsx');
});

test('a dropped file past its limit is refused unread, with a remedy that suits it', async ({
  app,
  page,
}) => {
  const refusal = (name) => page.getByRole('alert').filter({ hasText: name });
  const riah = JSON.stringify(clinic());
  await app.open();
  await app.drop('large.json', riah, 200_000_001);
  await expect(refusal('large.json')).toHaveText(
    'large.json has more than 200 MB, the limit for a dropped file. Choose Open, and find it there.',
  );
  await app.drop('large.xlsx', '', 200_000_001);
  await expect(refusal('large.xlsx')).toContainText('200 MB, the limit for a scan report');
  await app.drop('large.yaml', specOf(), 50_000_001);
  await expect(refusal('large.yaml')).toContainText('50 MB, the limit for a spec');

  await app.drop('largest.json', riah, 200_000_000);
  await expect(page).toHaveTitle(/^largest.json/);
  expect(readdirSync(app.folder, { recursive: true }).join()).not.toContain('large.');
});

test('the bundled example opens from the Start screen', async ({ app, canvas, page }) => {
  await openExample(app, canvas);
  await app.screenshots('map-overview');
  await canvas.source('visits.csv').click();
  await app.screenshots('map-table');
  await canvas.clickArrow('patients.csv', 'person');
  await app.screenshots('map-mapping');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.clickArrow('sex', 'gender_concept_id');
  await expect(canvas.input('FEMALE becomes')).toHaveValue('8532');
  await app.screenshots('map-arrow');
  await canvas.target('race_concept_id').click();
  await app.screenshots('map-target-field');
  await canvas.source('sex').click();
  await app.screenshots('map-source-field');
  await page.keyboard.press('ControlOrMeta+k');
  await app.screenshots('palette');
  await app.expectAccessible();
});
