import { expect, test } from './fixture.ts';
import { openClinic, PERSON, savedSpec } from './small-project.ts';

test('one whole mapping is made by keyboard alone', async ({ app, canvas, page }) => {
  await openClinic(app);
  const { keyboard } = page;
  async function press(...keys) {
    for (const key of keys) await keyboard.press(key);
  }
  async function linkTo(name) {
    await press('Enter');
    await keyboard.type(name);
    await expect(page.locator('[data-combobox-selected]')).toHaveText(name);
    await press('Enter');
  }

  await press('ArrowDown');
  await linkTo('person');
  await press('e');
  await keyboard.type('One per patient.');
  await press('Escape', 'ControlOrMeta+d', 'Enter');

  await expect(page.getByRole('listbox', { name: 'Source fields' })).toBeFocused();
  await press('ArrowDown');
  await linkTo('person_source_value');
  await press('ArrowDown');
  await linkTo('gender_source_value');
  await press('ArrowDown');
  await linkTo('year_of_birth');

  // From the logic back to the rule, whose first letter picks Expression.
  await press('e', 'Shift+Tab', 'e');
  await expect(canvas.input('Expression')).toHaveText('born');
  await press('Tab', 'Home');
  await keyboard.type('year(');
  await press('End', ')', 'Escape', 'Escape', 'Escape');

  await expect(page.getByRole('listbox', { name: 'Source tables' })).toBeFocused();
  expect((await savedSpec(app)).mappings).toEqual([
    {
      from: 'patients.csv',
      to: 'person',
      logic: 'One per patient.',
      completed: true,
      fields: {
        person_source_value: 'id',
        gender_source_value: 'sex',
        year_of_birth: 'year(born)',
      },
    },
  ]);
});

test('constants, value maps, expressions, references, keys and filters are made in forms', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app, [{ from: 'patients.csv', to: 'person' }]);
  await canvas.openArrow('patients.csv', 'person');
  await canvas.choose('Key', 'id');
  await canvas.input('Filter').fill('born is not null');

  await canvas.link('sex', 'gender_concept_id');
  await canvas.input('Rule').selectOption('Value map');
  await canvas.input('F becomes').fill('fem');
  await expect(page.locator('[data-combobox-selected]')).toHaveText(/^female \(8532/i);
  await page.keyboard.press('Enter');
  await canvas.input('Add a source value').fill('007');
  await page.keyboard.press('Enter');
  await canvas.input('007 becomes').fill('NULL');
  await canvas.input('Any other value becomes').fill('0');
  await app.expectAccessible();

  await canvas.target('race_concept_id').click();
  await canvas.input('Rule').selectOption('Constant');
  await canvas.input('Value').fill('0');
  await expect(canvas.target('race_concept_id')).toContainText('= 0');

  await canvas.target('year_of_birth').click();
  await canvas.input('Rule').selectOption('Expression');
  await canvas.input('Expression').pressSequentially('year(bo');
  await canvas.details.getByRole('option', { name: /^born/ }).click();
  await page.keyboard.type(')');
  await expect(canvas.arrow('born', 'year_of_birth')).toBeAttached();
  await app.expectAccessible();

  await canvas.link('town', 'location_id');
  await canvas.input('Rule').selectOption('Reference');

  expect((await savedSpec(app)).mappings[0]).toMatchObject({
    key: 'id',
    where: 'born is not null',
    fields: {
      gender_concept_id: { from: 'sex', values: { F: 8532, '007': null }, else: 0 },
      race_concept_id: 0,
      year_of_birth: 'year(born)',
      location_id: { from: 'town', references: 'location' },
    },
  });
});

test("a field's arrow takes its notes and its rule along when an end moves", async ({
  app,
  canvas,
}) => {
  const year_of_birth = { from: 'born', expression: 'year(born)', logic: 'The year.' };
  await openClinic(app, [{ ...PERSON, fields: { year_of_birth } }]);
  await canvas.openArrow('patients.csv', 'person');
  await canvas.clickArrow('born', 'year_of_birth');
  await canvas.drag(
    canvas.arrows.locator('.react-flow__edgeupdater-source'),
    canvas.source('town'),
  );
  await canvas.choose('Target field', 'day_of_birth');
  expect((await savedSpec(app)).mappings[0].fields).toEqual({
    day_of_birth: { from: 'town', expression: 'year(town)', logic: 'The year.' },
  });
});

test('a constant and a note belong to one mapping, not to every mapping into the table', async ({
  app,
  canvas,
}) => {
  await openClinic(app, [PERSON, { from: 'notes.csv', to: 'person' }]);
  await canvas.openArrow('patients.csv', 'person');
  await canvas.target('race_concept_id').click();
  await canvas.input('Rule').selectOption('Constant');
  await canvas.input('Logic').fill('Not recorded.');
  await canvas.input('Comment for every mapping into person').fill('Ask the registry.');

  await app.button('Tables').click();
  await canvas.openArrow('notes.csv', 'person');
  await canvas.target('race_concept_id').click();
  await expect(canvas.input('Comment for every mapping into person')).toHaveValue(
    'Ask the registry.',
  );
  await expect(canvas.input('Logic')).toHaveValue('');
  await expect(canvas.input('Rule')).toHaveValue('none');
});

test('every edit is undone and redone, a stretch of typing as one', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  await canvas.link('patients.csv', 'person');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.link('sex', 'gender_source_value');
  await canvas.input('Logic').pressSequentially('As it is.');
  await canvas.input('Complete').check();
  await canvas.source('born').click();
  await canvas.input('Format').fill('DD/MM/YYYY');

  for (let step = 0; step < 5; step++) {
    await expect(app.status).toHaveText('Unsaved');
    await page.keyboard.press('ControlOrMeta+z');
  }
  await expect(app.status).toHaveText('Saved');
  await expect(app.button('Undo')).toBeDisabled();
  await expect(canvas.source('patients.csv')).toBeVisible();

  for (let step = 0; step < 5; step++) await app.button('Redo').click();
  const { mappings, source } = await savedSpec(app);
  expect(mappings[0].fields).toEqual({
    gender_source_value: { from: 'sex', logic: 'As it is.', completed: true },
  });
  expect(source[0].fields[2].format).toBe('DD/MM/YYYY');
});

test('a target field shows its type, keys, documentation and concepts', async ({ app, canvas }) => {
  await openClinic(app, [PERSON]);
  await canvas.openArrow('patients.csv', 'person');
  await canvas.target('person_id').click();
  await expect(app.details).toContainText('Primary key');

  await canvas.target('ethnicity_concept_id').click();
  await expect(app.details).toContainText('integer, required');
  await expect(app.details).toContainText('concept.concept_id');
  const link = app.details.getByRole('link', { name: 'CDM documentation' });
  await expect(link).toHaveAttribute('href', /cdm54\.html#person$/);
  const concepts = app.details.getByRole('listbox', { name: 'Concepts' });
  // Suggestions arrive after a pause and move the list, which could come between two real clicks.
  await concepts.getByText('Not Hispanic or Latino').dispatchEvent('dblclick');
  await app.expectAccessible();

  await canvas.link('sex', 'gender_concept_id');
  await canvas.input('Rule').selectOption('Value map');
  await canvas.input('M becomes').focus();
  await canvas.input('M becomes').blur();
  await concepts.getByText('8507').dblclick();
  await expect(canvas.input('M becomes')).toHaveValue('8507');
  expect((await savedSpec(app)).mappings[0].fields).toMatchObject({
    ethnicity_concept_id: 38003564,
    gender_concept_id: { values: { M: 8507 } },
  });
});

test('a mistake in an expression shows on its arrow as it is typed', async ({ app, canvas }) => {
  await openClinic(app, [PERSON]);
  await canvas.openArrow('patients.csv', 'person');
  await canvas.clickArrow('born', 'year_of_birth');
  await canvas.input('Expression').press('Home');
  await canvas.input('Expression').pressSequentially('my');
  await expect(canvas.look('born', 'year_of_birth')).toHaveAttribute('data-state', 'broken');
  await expect(app.details.getByRole('note')).toContainText('myyear');
  await app.screenshots('map-error');
  await app.button('Undo').click();
  await expect(canvas.input('Expression')).toHaveText('year(born)');
  await expect(canvas.look('born', 'year_of_birth')).toHaveAttribute('data-state', 'open');
});

test('undo shows what it takes back, and trying another rule costs a value map nothing', async ({
  app,
  canvas,
  page,
}) => {
  const gender = { from: 'sex', values: { F: 8532 }, logic: 'As registered.' };
  await openClinic(app, [{ ...PERSON, fields: { gender_concept_id: gender } }]);
  await canvas.openArrow('patients.csv', 'person');
  await canvas.clickArrow('sex', 'gender_concept_id');
  await canvas.input('Rule').press('ArrowDown');
  await expect(canvas.input('Rule')).toHaveValue('concept');
  await page.keyboard.press('ArrowUp');
  await expect(canvas.input('F becomes')).toHaveValue('8532');

  await canvas.input('Logic').fill('Rewritten.');
  await app.button('Tables').click();
  await app.goTo('Deliver');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(canvas.input('Logic')).toHaveValue('As registered.');
  await canvas.source('town').click();
  await page.keyboard.press('ControlOrMeta+y');
  await expect(canvas.input('Logic')).toHaveValue('Rewritten.');
});
