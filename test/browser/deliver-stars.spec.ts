import { CLINIC } from '../warehouse-model/clinic.ts';
import { expect, test } from './fixture.ts';
import { Deliver } from './pages/deliver.ts';

test('Deliver compares all rows, starts afresh, and writes the cube', async ({
  app,
  canvas,
  page,
}) => {
  const spec = CLINIC['spec.yaml'].replace('by: keys', 'by: version, columns: age');
  const events = CLINIC['data/event.csv'];
  app.write({ ...CLINIC, 'spec.yaml': spec });
  await app.open('spec.yaml');
  await expect(canvas.target('fact_event')).toBeVisible();
  const deliver = new Deliver(app);
  await deliver.show('Load');
  await deliver.setSource('data');
  await deliver.run();
  await expect(deliver.changes('fact_event')).toHaveText(['1', '0', '0']);

  // An earlier version counts only in a full comparison.
  app.write({ 'data/event.csv': events.replace('70,40', '75,39') });
  await page.getByLabel('Compare all rows').check();
  await deliver.run();
  await expect(deliver.changes('fact_event')).toHaveText(['0', '1', '0']);

  app.write({ 'data/event.csv': events.replace('e1', 'e2') });
  await page.getByLabel('Start the kept tables afresh').check();
  await deliver.run();
  await app.button('Start afresh').click();
  await expect(deliver.changes('dim_patient').first()).toHaveText('3');
  // Left on, it would drop the history at each later run.
  await expect(page.getByLabel('Start the kept tables afresh')).not.toBeChecked();

  await deliver.tab('Outputs').click();
  await app.button('Generate: Cube schema').click();
  await expect(page.getByRole('region', { name: 'Cube schema' })).toContainText('Wrote');
  expect(app.read('output/mondrian.xml')).toContain('<Table name="fact_event"');
});
