import { existsSync, readdirSync } from 'node:fs';
import { csv } from '../csv.ts';
import { warren } from '../warren.ts';
import { expect, test } from './fixture.ts';
import { ReportBrowser } from './pages/report-browser.ts';

test('Profile shows the keys, and makes fake data that replaces nothing', async ({ app }) => {
  app.write({
    'data/patients.csv': csv('id,sex', 60, (n) => `P${1000 + n},${n % 2 ? 'F' : 'M'}`),
    'data/visits.csv': csv('visit_id,patient_id', 200, (n) => `V${5000 + n},P${1000 + (n % 60)}`),
  });
  warren(['scan', app.path('data'), '--out', app.path('report.xlsx')]);
  await app.open('report.xlsx');
  await new ReportBrowser(app).table('visits.csv').click();
  const keys = app.details.getByRole('region', { name: 'Keys' });
  await expect(keys).toContainText('patient_id refers to patients.csv (id) by name and values');
  await app.screenshots('keys');
  await keys.getByRole('button', { name: 'patients.csv (id)' }).click();
  await expect(app.details.getByRole('region', { name: 'Referred to by' })).toContainText(
    'visits.csv (patient_id)',
  );
  await app.expectAccessible();

  await app.button('Fake data…').click();
  await app.dialog.getByLabel('Rows in each table').fill('30');
  await app.button('Make the data').click();
  await expect(app.dialog.getByRole('status')).toContainText('Wrote 60 rows in 2 tables');
  expect(app.read('fake-data/patients.csv')).toMatch(/^id,sex\n([A-Z]\d{4},[FM]\n){30}$/);
  await app.screenshots('fake');
  await app.expectAccessible();
  await app.button('Make the data').click();
  await expect(app.dialog).toContainText('fake data replaces nothing');

  await app.dialog.getByRole('textbox', { name: 'Destination' }).fill('endless');
  await app.dialog.getByLabel('Rows in each table').fill('1000000000');
  await app.button('Make the data').click();
  const folder = app.path('endless');
  const holdsAnything = () => existsSync(folder) && readdirSync(folder).length > 0;
  await expect.poll(holdsAnything).toBe(true);
  await app.button('Cancel').click();
  await expect.poll(holdsAnything).toBe(false);
});
