import { needPostgresql, startPostgresql } from '../database-servers.ts';
import { warren } from '../warren.ts';
import { expect, test } from './fixture.ts';
import { SourceStep } from './pages/source.ts';

test.skip(!needPostgresql());

let server;
test.beforeAll(async () => {
  server = await startPostgresql();
  await server.query(`
    create table patients as select n as patient_id, 0 as divisor from generate_series(1, 60) n;
    create view shares as select patient_id, 6 / divisor as share from patients`);
});
test.afterAll(() => server?.stop());

test('a scan is resumed for the tables that failed, and keeps the others', async ({
  app,
  page,
}) => {
  const source = new SourceStep(app);
  await app.open();
  await app.goTo('Source');
  await source.chooseType('PostgreSQL');
  await source.setting('Server').fill(server.url);
  await source.setting('Report folder').fill(app.path('out'));
  await app.button('Test connection').click();
  await expect(source.picker.getByRole('option')).toHaveCount(2);
  await source.scan();
  await expect(page.getByText('1 table could not be scanned.')).toBeVisible();

  await server.query('update patients set divisor = 2');
  await app.button('Retry failed tables').click();
  await expect(app.button('Retry failed tables')).toHaveCount(0);
  await source.writeReport();

  const { stdout } = warren(['report', app.path('out/ScanReport.xlsx'), '--json']);
  expect(JSON.parse(stdout).tables.map(({ fields }) => fields[1].values)).toEqual([
    [{ value: '0', count: 60 }],
    [{ value: '3', count: 60 }],
  ]);
});
