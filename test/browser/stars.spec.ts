import { parse } from 'yaml';
import { CLINIC, MODEL } from '../warehouse-model/clinic.ts';
import { expect, test } from './fixture.ts';
import { Deliver } from './pages/deliver.ts';
import { Stars } from './pages/stars.ts';

test('the stars are drawn, walked by keyboard, and edited into the model’s own file', async ({
  app,
  page,
}) => {
  app.write(CLINIC);
  await app.open('spec.yaml');
  const stars = new Stars(app);
  await stars.show();
  await expect(stars.tables).toHaveCount(12);
  await expect(stars.table('dim_patient')).toContainText('Dimension · history 2, 3');
  await expect(stars.table('dim_date').getByRole('img')).toHaveAccessibleName(
    'Shared by fact_event, fact_order',
  );
  await app.expectAccessible();

  await stars.choice.selectOption('fact_order');
  await expect(stars.tables).toHaveCount(4);
  await expect(stars.flow.getByText('resulted_wk')).toBeVisible();
  await stars.table('fact_order').press('Enter');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowDown');
  await expect(stars.table('dim_district')).toBeFocused();
  await expect(app.details.getByRole('heading', { name: 'dim_district' })).toBeVisible();

  await app.button('Add a field').click();
  const added = app.details.getByRole('region', { name: 'Field field_1' });
  await added.getByLabel('History').selectOption('2');
  await expect(app.details.getByText('History 2 needs the start of a version.')).toBeVisible();
  await app.expectAccessible();
  await added.getByRole('button', { name: 'Add effective_from and effective_to' }).click();
  await expect(app.details.getByText('History 2 needs')).toHaveCount(0);
  await app.save();
  expect(app.read('spec.yaml')).toBe(CLINIC['spec.yaml']);
  const last = '      - { name: district_nk, type: varchar(50) }\n';
  expect(app.read('model.yaml')).toBe(
    MODEL.replace(
      last,
      `${last}      - { name: field_1, type: varchar(100), history: 2 }
      - { name: effective_from, type: datetime, role: effective }
      - { name: effective_to, type: datetime, role: end }\n`,
    ),
  );

  // Undo comes back to the view in which the edit was made.
  await stars.table('dim_district').press('v');
  await expect(stars.tables).toHaveCount(0);
  for (let step = 0; step < 3; step++) await page.keyboard.press('ControlOrMeta+z');
  await expect(stars.table('dim_district')).not.toContainText('history');
  app.write({ 'model.yaml': MODEL.replace('name: clinic', 'name: theirs') });
  await page.keyboard.press('ControlOrMeta+s');
  await app.button('Put mine into the spec').click();
  await expect(app.status).toHaveText('Saved');
  expect(parse(app.read('spec.yaml')).target).toEqual(parse(MODEL));
  expect(app.read('model.yaml')).toContain('name: theirs');
});

test('a CSV model becomes a star, and a YAML model can take its place', async ({ app, page }) => {
  const csv = `table,field,type
dim_ward,ward_wk,integer
dim_ward,name,text
stays,ward_wk,integer
stays,day,date
`;
  app.write({ 'spec.yaml': 'version: 1\ntarget: old.csv\n', 'old.csv': csv, 'new.yaml': MODEL });
  await app.open('spec.yaml');
  const stars = new Stars(app);
  await stars.show();
  await app.button('Copy the model into the spec').click();
  await app.button('Take the kinds of 1 table from the names').click();
  await app.details.getByRole('button', { name: /^dim_ward: A dimension needs/ }).click();
  await app.button('Add ward_nk').click();
  await stars.table('stays').click();
  await stars.pick('Kind', 'Fact');
  await app.button('Make references of ward_wk').click();
  await expect(stars.link('stays references dim_ward')).toBeAttached();
  await app.details.getByLabel('Time', { exact: true }).selectOption('day');
  await stars.pick('Grain', 'day');
  await app.save();
  expect(app.read('old.csv')).toBe(csv);
  expect(parse(app.read('spec.yaml')).target.tables).toEqual(
    parse(`
      - name: dim_ward
        kind: dimension
        fields:
          - { name: ward_wk, type: integer }
          - { name: name, type: text }
          - { name: ward_nk, type: varchar(100) }
      - name: stays
        kind: fact
        grain: day
        time: day
        fields: [{ name: ward_wk, type: integer, references: dim_ward }, { name: day, type: date }]`),
  );

  await page.keyboard.press('ControlOrMeta+o');
  await app.choosePath('new.yaml');
  await app.button('Switch the target').click();
  await expect(stars.tables).toHaveCount(12);
});

test('a mapping is made incremental, and Deliver tells what each run changed', async ({
  app,
  canvas,
}) => {
  app.write({ ...CLINIC, 'spec.yaml': CLINIC['spec.yaml'].replace(/ +incremental.*\n/, '') });
  await app.open('spec.yaml');
  await expect(canvas.target('dim_date')).toContainText('calendar, generated');
  await canvas.openArrow('event.csv', 'fact_event');
  await expect(canvas.target('event_nk')).toContainText('by Warren');
  await canvas.input('Each run loads').selectOption('keys');
  await canvas.input('If the source no longer has a row').selectOption('delete');
  await app.expectAccessible();
  await canvas.target('patient_wk').click();
  await canvas.input('If the key is not found').selectOption('unknown');
  await canvas.input('The version valid at').fill('day');
  await app.save();
  expect(parse(app.read('spec.yaml')).mappings[5]).toMatchObject({
    incremental: { by: 'keys', deleted: 'delete' },
    fields: { patient_wk: { missing: 'unknown', at: 'day' } },
  });

  const deliver = new Deliver(app);
  await deliver.show('Load');
  await deliver.setSource('data');
  await deliver.run();
  await expect(deliver.changes('fact_event')).toHaveText(['1', '0', '0']);
  app.write({ 'data/event.csv': CLINIC['data/event.csv'].replace('e1', 'e2') });
  await deliver.run();
  await expect(deliver.changes('fact_event')).toHaveText(['1', '0', '1']);
  await app.button('Show the runs').click();
  await expect(deliver.runs.getByRole('cell', { name: 'Done' })).toHaveCount(2);
  await app.expectAccessible();
});
