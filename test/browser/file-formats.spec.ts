import { expect, test } from './fixture.ts';
import { SourceStep } from './pages/source.ts';

const patients = Array.from({ length: 30 }, (_, id) => ({ id, visits: [{ kind: 'clinic' }] }));
const FILES = { 'data/patients.json': JSON.stringify(patients) };

test('a file of another format is scanned from the form', async ({ app, page }) => {
  app.write(FILES);
  await app.open();
  await app.goTo('Source');
  const source = new SourceStep(app);
  await page.getByRole('combobox').first().click();
  await page.getByRole('option', { name: 'JSON', exact: true }).click();
  await source.setting('File or folder').fill(app.path('data/patients.json'));
  await expect(source.picker).toContainText('patients.visits');
  await app.screenshots('json-source');
  await source.scan();
  await source.writeReport();
  await expect(page.getByRole('main', { name: 'Profile' })).toContainText('patients.visits');
});

test('a folder that is opened gets the format of its files', async ({ app }) => {
  app.write(FILES);
  await app.open('data');
  await expect(new SourceStep(app).picker).toContainText('patients.json');
});
