import { expect, test } from './fixture.ts';
import { CLINIC, openClinic, PERSON, reportOf, savedSpec, specOf } from './small-project.ts';

const pairsOf = ({ mappings }) => mappings.map(({ from, to }) => `${from} > ${to}`);
const VISITS = { from: 'visits.csv', to: 'visit_occurrence' };
const CTRL = { modifiers: ['ControlOrMeta'] };

test('tables are linked by dragging either way, by two clicks, or by typing', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  await app.screenshots('map-empty');
  await canvas.link('patients.csv', 'person');
  await canvas.drag(canvas.target('visit_detail'), canvas.source('visits.csv'));
  await canvas.link('patients.csv', 'person');

  await canvas.source('visits.csv').locator('[data-port]').click();
  await expect(page.getByText('Click the target table for visits.csv')).toBeVisible();
  await canvas.target('visit_occurrence').click();

  // This table is below the end of the window.
  await canvas.source('notes.csv').click();
  await canvas.choose('Map to a target table', 'cdm_source');
  await expect(canvas.target('cdm_source')).toBeInViewport();

  expect(pairsOf(await savedSpec(app))).toEqual([
    'patients.csv > person',
    'visits.csv > visit_detail',
    'visits.csv > visit_occurrence',
    'notes.csv > cdm_source',
  ]);
});

test('the menu of commands scrolls in a low window, and Esc closes it alone', async ({
  app,
  canvas,
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await openClinic(app);
  await canvas.source('patients.csv').click();
  await app.button('Map commands').click();
  await expect(page.getByRole('menuitem', { disabled: true })).toHaveCount(0);
  await page.getByRole('menu').hover();
  await page.mouse.wheel(0, 1000);
  await expect(page.getByRole('menuitem').last()).toBeInViewport({ ratio: 0.9 });
  await expect(app.button('Main menu')).toBeInViewport();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toHaveCount(0);
  await expect(canvas.source('patients.csv')).toHaveAttribute('aria-selected', 'true');
});

test("Rabbit-in-a-Hat's shortcuts work on a multiple selection, each as one undo", async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  async function selectThreeByTwo() {
    await canvas.source('patients.csv').click();
    await canvas.source('notes.csv').click({ modifiers: ['Shift'] });
    await canvas.target('person').click(CTRL);
    await canvas.target('visit_detail').click(CTRL);
  }
  await selectThreeByTwo();
  await expect(app.details).toContainText('3 source tables, 2 target tables');
  await app.screenshots('map-selection');
  await page.keyboard.press('ControlOrMeta+m');
  await expect(canvas.arrows).toHaveCount(6);
  await page.keyboard.press('ControlOrMeta+d');
  await expect(page.getByText('6 of 6 complete')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+i');
  await expect(page.getByText('0 of 6 complete')).toBeVisible();

  await selectThreeByTwo();
  await page.keyboard.press('ControlOrMeta+r');
  await expect(canvas.arrows).toHaveCount(0);
  await page.keyboard.press('ControlOrMeta+z');
  await expect(canvas.arrows).toHaveCount(6);

  await canvas.clickArrow('patients.csv', 'person');
  await page.keyboard.press('Delete');
  await expect(canvas.arrows).toHaveCount(5);
  await expect(canvas.arrow('patients.csv', 'person')).toHaveCount(0);
});

test("an arrow's end moves, and its logic stays", async ({ app, canvas }) => {
  await openClinic(app, [{ ...VISITS, logic: 'One per row.' }]);
  await canvas.clickArrow('visits.csv', 'visit_occurrence');
  await canvas.drag(
    canvas.arrows.locator('.react-flow__edgeupdater-target'),
    canvas.target('visit_detail'),
  );
  await canvas.choose('Source table', 'notes.csv');
  expect((await savedSpec(app)).mappings).toEqual([
    { from: 'notes.csv', to: 'visit_detail', logic: 'One per row.' },
  ]);
});

test('tables are reordered, hidden and filtered', async ({ app, canvas, page }) => {
  await openClinic(app, [PERSON]);
  await canvas.drag(
    canvas.source('notes.csv').locator('[data-grip]'),
    canvas.source('patients.csv').locator('[data-grip]'),
  );
  await canvas.expectOrder('source', ['notes.csv', 'patients.csv', 'visits.csv']);
  await canvas.target('observation_period').click();
  await page.keyboard.press('Alt+ArrowUp');
  await canvas.expectOrder('target', ['observation_period', 'person']);

  await canvas.source('visits.csv').click();
  await app.button('Hide table').click();
  await app.save();
  await app.open('spec.yaml');
  await expect(canvas.boxes('source')).toHaveCount(2);
  await canvas.expectOrder('source', ['notes.csv', 'patients.csv']);
  await canvas.expectOrder('target', ['observation_period', 'person']);

  await page.getByText('With 1 hidden').click();
  await canvas.source('visits.csv').click();
  await app.button('Unhide table').click();
  await page.getByText('All', { exact: true }).click();
  await expect(canvas.boxes('source')).toHaveCount(3);

  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('VIS, note');
  await expect(canvas.boxes('source')).toHaveCount(2);
  await page.getByLabel('Filter source tables').fill('nowhere');
  await expect(page.getByText('No source table matches.')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByText('Mapped', { exact: true }).click();
  await expect(canvas.boxes('source')).toHaveText([/patients.csv/]);
  await expect(canvas.boxes('target')).toHaveText([/person/]);
});

test('a pair of tables has several mappings, each with notes of its own', async ({
  app,
  canvas,
}) => {
  await openClinic(app, [{ ...VISITS, logic: 'Inpatients.' }]);
  await canvas.clickArrow('visits.csv', 'visit_occurrence');
  await app.button('Add another mapping for this pair').click();
  await canvas.input('Logic').fill('Outpatients.');
  await canvas.clickArrow('visits.csv', 'visit_occurrence', { nth: 0 });
  await expect(canvas.input('Logic')).toHaveValue('Inpatients.');
  expect((await savedSpec(app)).mappings.map(({ logic }) => logic)).toEqual([
    'Inpatients.',
    'Outpatients.',
  ]);
});

test('selecting brings arrows forward, and progress shows what is left', async ({
  app,
  canvas,
}) => {
  await openClinic(app, [{ ...PERSON, completed: true }, VISITS]);
  await expect(app.details).toContainText('2 of 3 mapped');
  await expect(app.details).toContainText('1 of 2 complete');
  // Of person's five required fields, the id is numbered and year_of_birth is mapped.
  await expect(canvas.target('person')).toHaveAccessibleDescription('3 required fields unmapped');
  await app.expectAccessible();

  await canvas.source('visits.csv').click();
  await expect(canvas.look('visits.csv', 'visit_occurrence')).toHaveAttribute(
    'data-emphasis',
    'forward',
  );
  await expect(canvas.look('patients.csv', 'person')).toHaveCSS('opacity', '0.3');
  await canvas.input('Comment').fill('From the front desk.');
  await app.expectAccessible();
  await canvas.target('person').click();
  await canvas.input('Comment').fill('Adults only.');

  await canvas.clickArrow('patients.csv', 'person');
  await app.expectAccessible();
  await app.button('race_concept_id').click();
  await expect(canvas.target('race_concept_id')).toHaveAttribute('aria-selected', 'true');

  const { source, targetNotes } = await savedSpec(app);
  expect(source[1].comment).toBe('From the front desk.');
  expect(targetNotes).toEqual([{ name: 'person', comment: 'Adults only.' }]);
});

test('the stem table comes and goes on both sides, with its arrows', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app, [PERSON]);
  const before = app.read('spec.yaml');
  await app.command('Add the stem table');
  await expect(canvas.arrow('stem_table', 'drug_exposure')).toBeAttached();
  await canvas.source('visits.csv').click();
  await canvas.choose('Map to a target table', 'stem_table');

  const stemmed = await savedSpec(app);
  const drugs = stemmed.mappings.find(({ to }) => to === 'drug_exposure');
  expect(stemmed.mappings.filter(({ from }) => from === 'stem_table')).toHaveLength(7);
  expect(drugs.fields).toMatchObject({
    drug_concept_id: 'concept_id',
    drug_exposure_start_date: 'start_date',
  });

  await page.getByRole('button', { name: /^Target:/ }).click();
  await page.getByRole('menuitem', { name: 'Remove the stem table' }).click();
  await app.button('Remove').click();
  await app.save();
  expect(app.read('spec.yaml').replaceAll('\n\n', '\n')).toBe(before);
});

test('a table named like markup shows as text', async ({ app, canvas, page }) => {
  const name = '<img src=x onerror=alert(1)>';
  const tables = { ...CLINIC, [name]: { [name]: ['VARCHAR', { [name]: 30 }] } };
  const mapping = {
    from: name,
    to: 'person',
    logic: name,
    fields: { person_source_value: { from: name } },
  };
  app.write({ 'report.xlsx': await reportOf(tables), 'spec.yaml': specOf([mapping], tables) });
  await app.open('spec.yaml');
  const images = page.locator('img[src="x"]');

  await canvas.source(name).click();
  await expect(app.details.getByRole('heading', { name })).toBeVisible();
  await expect(images).toHaveCount(0);
  await canvas.openArrow(name, 'person');
  await canvas.source(name).click();
  await expect(app.details.getByRole('option')).toContainText([name]);
  await expect(images).toHaveCount(0);
});

test('each column scrolls alone, and an arrow leads to an end that is out of view', async ({
  app,
  canvas,
  page,
}) => {
  const names = Array.from({ length: 1000 }, (_, index) => `table_${index}`);
  const tables = Object.fromEntries(names.map((name) => [name, { id: ['INT'] }]));
  app.write({ 'spec.yaml': specOf([{ from: 'table_500', to: 'death' }], tables) });
  await app.open('spec.yaml');

  await canvas.source('table_0').hover();
  await page.mouse.wheel(0, 40_000);
  await expect(canvas.source('table_999')).toBeInViewport();
  await canvas.link('table_999', 'person');
  expect(await canvas.boxes('source').count()).toBeLessThan(30);

  await canvas.target('death').click();
  await expect(canvas.source('table_500')).toBeInViewport();
});

test('a spec that describes no source still shows its arrows', async ({ app, canvas }) => {
  app.write({ 'spec.yaml': specOf([PERSON], {}) });
  await app.open('spec.yaml');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.expectOrder('source', ['sex', 'born']);
  await expect(canvas.arrow('born', 'year_of_birth')).toBeAttached();
});

test('removing a table mapping says what went with it, and a vast selection is refused', async ({
  app,
  canvas,
  page,
}) => {
  const more = Array.from({ length: 30 }, (_, index) => [`table_${index}`, { id: ['INT'] }]);
  app.write({ 'spec.yaml': specOf([PERSON], { ...CLINIC, ...Object.fromEntries(more) }) });
  await app.open('spec.yaml');
  await canvas.clickArrow('patients.csv', 'person');
  await page.keyboard.press('Backspace');
  await expect(page.getByRole('alert')).toContainText('1 table mapping with 2 mapped fields');

  for (const key of ['Shift+End', 'ArrowRight', 'Shift+Home', 'Shift+End', 'ControlOrMeta+m']) {
    await page.keyboard.press(key);
  }
  await expect(page.getByRole('alert').last()).toContainText('more than 1,000 arrows');
  await expect(canvas.arrows).toHaveCount(0);
});
