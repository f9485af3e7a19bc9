import { expect, test } from './fixture.ts';
import { Deliver } from './pages/deliver.ts';
import { fillOverGuess } from './pages/workbench.ts';
import { openExample } from './small-project.ts';

test('the SQL is for the dialect and the schemas that were chosen', async ({
  app,
  canvas,
  page,
}) => {
  await openExample(app, canvas);
  await app.goTo('Deliver');
  const deliver = new Deliver(app);
  await deliver.tab('Outputs').click();
  await fillOverGuess(deliver.input('Output folder'), app.path('scripts'));
  await page.getByLabel('SQL dialect').selectOption('sqlserver');
  await page.getByText('Schemas, absent tables and parameters').click();
  await page.getByLabel('Source schema').fill('native');
  await page.getByLabel('Target schema').fill('cdm');
  await app.button('Generate: Table definitions').click();
  await app.button('Generate: SQL scripts').click();
  await expect(deliver.status).toHaveCount(2);

  expect(app.read('scripts/ddl/01_tables.sql')).toContain('create table [cdm].[person]');
  expect(app.read('scripts/sql/01_source.sql')).toContain('from [native].[patients]');
  await app.expectAccessible();
  await app.screenshots('sql-options');
});
