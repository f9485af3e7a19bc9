import { needPostgresql, PASSWORD, startPostgresql } from '../database-servers.ts';
import { reportAsJson } from '../warren.ts';
import { expect, test } from './fixture.ts';
import { SourceStep } from './pages/source.ts';

test.skip(!needPostgresql());

let server;
test.beforeAll(async () => {
  server = await startPostgresql();
  await server.query(`
    create schema ward;
    create table ward.patients as select n as patient_id, 'F' as sex from generate_series(1, 60) n;
    create view ward.women as select * from ward.patients;
    create table patients as select n as patient_id, 0 as divisor from generate_series(1, 60) n;
    create view shares as select patient_id, 6 / divisor as share from patients;
    create schema slow;
    create view slow.stalls as select pg_sleep(600)::text as x`);
});
test.afterAll(() => server?.stop());

async function sourceAt(app, schema) {
  const source = new SourceStep(app);
  await app.open();
  await app.goTo('Source');
  await source.chooseType('PostgreSQL');
  await source.setting('Server').fill(server.url);
  await source.setting('Schema').fill(schema);
  await source.setting('Report folder').fill(app.path('out'));
  return source;
}

test('a PostgreSQL schema is scanned from its own fields', async ({ app, page }) => {
  const source = new SourceStep(app);
  const password = page.getByLabel('Password', { exact: true });
  await app.open();
  await app.goTo('Source');
  await expect(password).toHaveCount(0);
  await expect(page.getByRole('switch', { name: 'Profile in the database' })).toHaveCount(0);
  await source.chooseType('PostgreSQL');
  await expect(source.setting('Folder')).toHaveCount(0);

  await source.setting('Server').fill(`127.0.0.1:${server.port}/clinic`);
  await source.setting('Schema').fill('ward');
  await source.setting('User').fill('reader');
  await source.setting('Report folder').fill(app.path('out'));
  await password.fill('for another server');
  for (const name of ['Redshift', 'PostgreSQL']) {
    await source.chooseType(name);
  }
  await expect(password).toHaveValue('');

  await password.fill('wrong');
  await app.button('Test connection').click();
  await expect(page.getByText('refused the login of reader')).toBeVisible();

  await password.fill(PASSWORD);
  await source.setting('Schema').fill('wart');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Set Schema to one of public, slow, ward');

  await source.setting('Schema').fill('ward');
  await app.button('Test connection').click();
  await expect(source.picker.getByRole('option')).toHaveText([/^patients/, /^women\s*view/]);
  await source.scan();
  await source.writeReport();

  const { tables } = reportAsJson(app.path('out/ScanReport.xlsx'));
  expect(tables[1].fields[1]).toMatchObject({ type: 'text', values: [{ value: 'F', count: 60 }] });
});

test('a view that is slow to give its first rows is named, and can be cancelled', async ({
  app,
  page,
}) => {
  const source = await sourceAt(app, 'slow');
  await app.button('Test connection').click();
  await expect(source.picker.getByRole('option')).toHaveCount(1);
  await app.button('Scan').click();
  await expect(page.getByText('Waiting for the first rows of stalls…')).toBeVisible();
  await app.button('Cancel').click();
  await expect(page.getByText('The scan was cancelled')).toBeVisible();
});

test('the database can be asked to profile its own tables', async ({ app, page }) => {
  const source = await sourceAt(app, 'ward');
  await page.getByRole('switch', { name: 'Profile in the database' }).press('Space');
  await expect(source.setting('Rows per table')).toHaveValue('All rows');
  await app.button('Test connection').click();
  await expect(source.picker.getByRole('option')).toHaveCount(2);
  await source.scan();
  await source.writeReport();

  const { settings, tables } = reportAsJson(app.path('out/ScanReport.xlsx'));
  expect(settings.sampleSize).toBe('-1');
  expect(tables[0].fields[1].values).toEqual([{ value: 'F', count: 60 }]);
});

test('a scan is resumed for the tables that failed, and keeps the others', async ({
  app,
  page,
}) => {
  const source = await sourceAt(app, '');
  await app.button('Test connection').click();
  await expect(source.picker.getByRole('option')).toHaveCount(2);
  await source.scan();
  await expect(page.getByText('1 table could not be scanned.')).toBeVisible();

  await server.query('update patients set divisor = 2');
  await app.button('Retry failed tables').click();
  await expect(app.button('Retry failed tables')).toHaveCount(0);
  await source.writeReport();

  const { tables } = reportAsJson(app.path('out/ScanReport.xlsx'));
  expect(tables.map(({ fields }) => fields[1].values)).toEqual([
    [{ value: '0', count: 60 }],
    [{ value: '3', count: 60 }],
  ]);
});
