import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { parse } from 'yaml';
import { expect, test } from './fixture.ts';
import { Deliver } from './pages/deliver.ts';
import { openClinic, openExample, PERSON } from './small-project.ts';

const RUNNABLE = {
  from: 'patients.csv',
  to: 'person',
  key: 'id',
  where: "town = 'Ely'",
  fields: {
    gender_concept_id: { from: 'sex', values: { F: 8532, M: 8507 } },
    year_of_birth: 'year(born)',
    race_concept_id: 0,
    ethnicity_concept_id: 0,
  },
};
const HEADER = 'id,sex,born,town\n';
const PATIENTS = `${HEADER}a,F,1970-01-02,Ely\nb,M,1981-03-04,Ely\nc,M,1990-05-06,Diss\nd,F,soon,Ely\n`;

async function openLoad(app, patients) {
  app.write({ 'data/patients.csv': patients, 'data/visits.csv': '', 'data/notes.csv': '' });
  await openClinic(app, [RUNNABLE]);
  const deliver = new Deliver(app);
  await deliver.show('Load');
  await expect(deliver.input('Source')).toHaveValue(app.path('data'));
  return deliver;
}

test('each problem leads to its place on the canvas, and the list keeps its filter', async ({
  app,
  canvas,
}) => {
  const fields = { ...PERSON.fields, month_of_birth: 'month(born' };
  await openClinic(app, [{ ...PERSON, where: "town = 'Eli'", fields }]);
  const deliver = new Deliver(app);
  await deliver.show('Problems');
  await expect(deliver.problems('Error')).toContainText('month_of_birth');
  await expect(deliver.problems('Warning')).toContainText('Eli');
  await app.expectAccessible();
  await app.screenshots('problems');

  await deliver.input('Search the problems').fill('month_of');
  await deliver.problems('Error').click();
  await expect(canvas.target('month_of_birth')).toHaveAttribute('aria-selected', 'true');
  await app.goTo('Deliver');
  await expect(deliver.problems()).toHaveCount(1);

  await deliver.input('Search the problems').fill('not mapped');
  await deliver.problems('To do').click();
  await expect(canvas.target('gender_concept_id')).toHaveAttribute('aria-selected', 'true');
  await app.goTo('Deliver');

  await deliver.tab('Load').click();
  await expect(app.button('Run the load')).toBeDisabled();
  await app.expectAccessible();
  await deliver.tab('Outputs').click();
  await expect(app.button('Generate: SQL scripts')).toBeDisabled();
  await expect(app.button('Generate: Word document')).toBeEnabled();
});

test("an orphan's problem leads to the orphans, since the canvas cannot show it", async ({
  app,
}) => {
  await openClinic(app, [
    { ...RUNNABLE, fields: { ...RUNNABLE.fields, gender_source_value: 'gone' } },
  ]);
  await app.command('Show the problems');
  await new Deliver(app).problems('Error').click();
  await expect(app.dialog).toContainText('patients.csv.gone');
});

test('outputs come from unsaved work, and replace a file only when asked', async ({
  app,
  page,
}) => {
  app.write({ 'output/etl.docx': 'edited by hand' });
  await openClinic(app, [RUNNABLE]);
  await page.getByLabel('Title').fill('Fenland clinic');
  const deliver = new Deliver(app);
  await deliver.show('Outputs');

  await app.button('Generate: Word document').click();
  await expect(app.button('Cancel')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(app.read('output/etl.docx')).toBe('edited by hand');
  await app.button('Generate: Word document').click();
  await app.button('Replace').click();
  await expect(deliver.status).toContainText(app.path('output/etl.docx'));
  const parts = unzipSync(readFileSync(app.path('output/etl.docx')));
  expect(strFromU8(parts['word/document.xml'])).toContain('Fenland clinic');

  await deliver.input('Output folder').fill('for-the-engineers');
  await page.getByLabel('SQL dialect').selectOption('mysql');
  await app.button('Generate: SQL scripts').click();
  await expect(deliver.status.last()).toContainText(app.path('for-the-engineers/sql'));
  const scripts = readdirSync(app.path('for-the-engineers/sql'));
  expect(scripts.map((name) => app.read(`for-the-engineers/sql/${name}`)).join()).toContain(
    '`person_id`',
  );
  await app.expectAccessible();
});

test("an output opens in the system's program for it", async ({ app }) => {
  const hasDesktop =
    process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
  // Without a desktop, the system's program is the one that BROWSER names.
  test.skip(!!hasDesktop, 'It would start a real word processor.');
  app.write({ viewer: `#!/bin/sh\necho "$1" > '${app.path('opened')}'\n`, opened: '' });
  chmodSync(app.path('viewer'), 0o755);
  process.env.BROWSER = app.path('viewer');
  await openClinic(app, [RUNNABLE]);
  delete process.env.BROWSER;

  await app.command('Generate a document or SQL…');
  await app.button('Generate: Word document').click();
  await app.button('Open etl.docx').click();
  await expect.poll(() => app.read('opened')).toContain(app.path('output/etl.docx'));
});

test('the load writes its tables, and the ledger accounts for every row', async ({
  app,
  canvas,
}) => {
  const deliver = await openLoad(app, PATIENTS);
  await deliver.run();
  await expect(deliver.failure).toContainText(/rejected 1 of 3 rows.*failed_rejects.csv/);
  await expect(deliver.tab('Load')).toContainText('Failed');
  await deliver.input('Most rejects').fill('1');
  await deliver.run();
  await expect(deliver.status.filter({ hasText: 'Loaded into' })).toBeVisible();
  await expect(deliver.counts('patients.csv to person')).toHaveText(['4', '2', '1', '1']);
  await expect(deliver.tab('Load')).toContainText('Loaded');
  await expect(deliver.ledger).toContainText(/Rejected.*\(row 4\)/);
  await expect(deliver.pane).not.toContainText('soon');
  expect(app.read('output/tables/person.csv')).toMatch(/\n1,8532,1970,.*\n2,8507,1981,/);
  await app.expectAccessible();

  await app.button('patients.csv to person').click();
  await expect(canvas.input('Logic')).toBeVisible();
  await canvas.input('Logic').fill('Only Ely.');
  await app.goTo('Deliver');
  await expect(deliver.pane).toContainText('The spec has changed since this load.');
  await expect(deliver.tab('Load')).toContainText('Ready to run');
});

test('a parameter is typed beside the source, and a mistake in it is named', async ({ app }) => {
  const deliver = await openLoad(app, PATIENTS);
  const spec = parse(app.read('spec.yaml'));
  const parameters = { since: { type: 'date', default: '1900-01-01' } };
  const mappings = [{ ...RUNNABLE, where: 'try_cast(born as date) >= $since' }];
  app.write({ 'since.yaml': JSON.stringify({ ...spec, parameters, mappings }) });
  await app.open('since.yaml');
  await deliver.show('Load');

  await deliver.input('$since').fill('soon');
  await expect(deliver.pane).toContainText('The parameter "since" needs a date');
  await deliver.input('$since').fill('1985-01-01');
  await deliver.run();
  await expect(deliver.counts('patients.csv to person')).toHaveText(['4', '1', '3', '0']);
  await app.screenshots('load-parameter');
});

test('a load that fails says why, and one that loses every row is not written unasked', async ({
  app,
}) => {
  const deliver = await openLoad(app, 'id,sex,town\na,F,Ely\n');
  await deliver.run();
  await expect(deliver.failure).toContainText('has no field "born"');

  app.write({ 'data/patients.csv': `${HEADER}d,F,soon,Ely\n` });
  await deliver.run();
  await expect(deliver.failure).toContainText('No row could be loaded');
  await expect(deliver.counts('patients.csv to person')).toHaveText(['1', '0', '0', '1']);
  expect(existsSync(app.path('output/tables/person.csv'))).toBe(false);
  await app.expectAccessible();
  await app.screenshots('load-refused');

  await deliver.pane.getByLabel('Allow a table to lose all its rows').check();
  await deliver.run();
  await expect(deliver.status.filter({ hasText: 'Loaded into' })).toBeVisible();
});

test('Cancel ends the process of a load, and the next load runs', async ({ app }) => {
  test.skip(process.platform === 'win32', 'A named pipe holds the load up.');
  const deliver = await openLoad(app, PATIENTS);
  const patients = app.path('data/patients.csv');
  rmSync(patients);
  execFileSync('mkfifo', [patients]);
  await deliver.run();
  // This resolves once the load has opened the other end.
  const pipe = await open(patients, 'w');
  await app.screenshots('load-running');

  await app.button('Cancel').click();
  await expect(deliver.status).toHaveText('The load was cancelled.');
  await expect.poll(() => pipe.write('x').catch(({ code }) => code)).toBe('EPIPE');
  await pipe.close();
  expect(existsSync(app.path('output'))).toBe(false);

  rmSync(patients);
  app.write({ 'data/patients.csv': PATIENTS });
  await deliver.run();
  await expect(deliver.ledger).toBeVisible();
});

test('the bundled example is delivered without typing a path', async ({ app, canvas }) => {
  await openExample(app, canvas);
  const deliver = new Deliver(app);
  await deliver.show('Problems');
  await app.screenshots('example-problems');
  await deliver.tab('Outputs').click();
  await app.button('Generate: Word document').click();
  await app.button('Generate: SQL scripts').click();
  await expect(deliver.status).toHaveCount(2);
  await app.screenshots('example-outputs');
  await deliver.tab('Load').click();
  await deliver.run();
  await expect(deliver.ledger).toContainText('patients.csv to person');
  await app.screenshots('example-load');
});
