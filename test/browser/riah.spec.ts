import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { needPublicData } from '../needs.ts';
import { arrow, clinic, shownBy } from '../riah/riah-file.ts';
import { expect, test } from './fixture.ts';
import { Refit } from './pages/refit.ts';
import { openClinic, PERSON } from './small-project.ts';

test("Open imports Rabbit-in-a-Hat's spec, and Save leaves that file alone", async ({
  app,
  canvas,
  page,
}) => {
  const original = JSON.stringify(
    clinic({ fieldArrows: [[arrow(1, 4), [arrow(2, 5), arrow(null, 6)]]] }),
  );
  app.write({ 'etl.json': original });
  await app.open();
  await app.command('Open…');
  await app.choosePath('etl.json');
  await expect(canvas.arrow('patients', 'person')).toBeAttached();
  await expect(page.getByRole('alert')).toContainText('one end is missing');

  await page.keyboard.press('ControlOrMeta+s');
  await app.choosePath('spec.yaml');
  await expect(app.status).toHaveText('Saved');
  expect(app.read('spec.yaml')).toContain('gender: sex');
  expect(app.read('etl.json')).toBe(original);
});

test('Export asks before it replaces a file, and says what became text', async ({ app, page }) => {
  app.write({ 'theirs.json.gz': gzipSync('{}') });
  await openClinic(app, [PERSON]);
  await app.command('Export for Rabbit-in-a-Hat…');
  await app.choosePath('theirs');
  await app.button('Replace').click();
  await expect(page.getByRole('alert')).toContainText('written out as logic');
  await app.expectAccessible();

  const { mappings } = shownBy(JSON.parse(gunzipSync(readFileSync(app.path('theirs.json.gz')))));
  expect(mappings).toMatchObject([{ ends: 'patients.csv > person', logic: 'Key: id' }]);
});

test('a real spec opens from the command line, and moves to CDM 5.4', async ({ app, canvas }) => {
  const data = needPublicData();
  test.skip(!data);
  await app.open(join(data, 'riah-specs/etl-synthea-v6-2019.json.gz'));
  await expect(canvas.arrow('conditions.csv', 'condition_occurrence')).toBeAttached();
  await app.screenshots('imported');

  await new Refit(app).reviewTarget('OMOP CDM 5.4');
  await app.screenshots('switch-target');
  await app.button('Switch the target').click();
  await expect(app.page.getByRole('button', { name: 'Target: OMOP CDM 5.4' })).toBeAttached();
});
