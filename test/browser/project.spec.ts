import { appendFileSync, readdirSync } from 'node:fs';
import { expect, test } from './fixture.ts';
import { CLINIC, openClinic, PERSON, reportOf, savedSpec, specOf } from './small-project.ts';

async function makeUnsavedWork(app, canvas) {
  await canvas.link('visits.csv', 'visit_occurrence');
  await canvas.input('Logic').fill('Not saved yet.');
  await expect(app.status).toHaveAttribute('title', /recovery copy is kept/);
}

async function expectTheWork(canvas) {
  await canvas.clickArrow('visits.csv', 'visit_occurrence');
  await expect(canvas.input('Logic')).toHaveValue('Not saved yet.');
}

test('unsaved work survives a reload, and a crash of the host', async ({ app, canvas, page }) => {
  await openClinic(app, [PERSON]);
  const onDisk = app.read('spec.yaml');
  await makeUnsavedWork(app, canvas);
  await page.reload();
  await expectTheWork(canvas);

  await app.stop('SIGKILL');
  await app.open('spec.yaml');
  await app.screenshots('recover');
  await app.button('Recover').click();
  await expectTheWork(canvas);
  expect(app.read('spec.yaml')).toBe(onDisk);

  expect((await savedSpec(app)).mappings[1].logic).toBe('Not saved yet.');
  await app.command('Go to Start');
  await expect(page.getByRole('region', { name: 'Recent' })).toContainText('spec.yaml');
  await app.open();
  await expect(page.getByRole('region', { name: 'Recent' })).toBeVisible();
  await expect(page.getByRole('region', { name: 'Unsaved work' })).toHaveCount(0);
});

test('typing without a pause is kept as it goes, and a copy that was cut short still opens', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  await makeUnsavedWork(app, canvas);
  await page.keyboard.type(' And on it goes.', { delay: 30 });
  await expect(app.status).toHaveAttribute('title', /recovery copy is kept/);
  await app.stop('SIGKILL');

  const draft = readdirSync(app.folder, { recursive: true }).find((name) =>
    name.endsWith('.jsonl'),
  );
  // The letters were added to the copy, without the spec being sent again.
  expect(app.read(draft).split('\n').slice(1).join()).toContain('And on it goes.');
  appendFileSync(app.path(draft), '[{"op":"repl');
  await app.open('spec.yaml');
  await app.button('Recover').click();
  await canvas.clickArrow('visits.csv', 'visit_occurrence');
  await expect(canvas.input('Logic')).toHaveValue('Not saved yet. And on it goes.');
});

test('two windows on one recovered project each keep their own work', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  await makeUnsavedWork(app, canvas);
  const second = await page.context().newPage();
  await second.goto(app.host.url);
  await second.getByRole('button', { name: 'Recover' }).click();
  await second.getByRole('textbox', { name: 'Title' }).fill('From the second window');
  await second.getByTitle('A recovery copy is kept').waitFor();
  await canvas.input('Comment').fill('From the first window');
  await expect(app.status).toHaveAttribute('title', /recovery copy is kept/);

  second.on('dialog', (dialog) => dialog.accept());
  await second.reload();
  await expect(second.getByRole('textbox', { name: 'Title' })).toHaveValue(
    'From the second window',
  );
  await page.reload();
  await expectTheWork(canvas);
  await expect(canvas.input('Comment')).toHaveValue('From the first window');
});

test('work that was done after the host stopped is downloaded, and opens again', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app, [PERSON]);
  await app.stop();
  await canvas.link('visits.csv', 'visit_occurrence');
  await canvas.input('Logic').fill('Not saved yet.');
  // The expression editor's code can no longer be fetched.
  await page.getByPlaceholder('Load only rows where').fill('true');
  await expect(app.status).toHaveText('Unsaved, and no recovery copy');
  await page.keyboard.press('ControlOrMeta+s');
  const download = page.waitForEvent('download');
  await app.button('Download').click();
  await (await download).saveAs(app.path('downloads/rescued.yaml'));

  await app.open('downloads/rescued.yaml');
  await expect(canvas.source('visits.csv')).toContainText('100 rows');
  await expectTheWork(canvas);
});

test('a spec that is saved in another folder takes its model along', async ({ app }) => {
  app.write({
    'mart.csv': 'table,field,required,type,description\nclient,id,yes,integer,\n',
    'spec.yaml': specOf().replace('cdm-5.4', 'mart.csv'),
  });
  await app.open('spec.yaml');
  await app.button('Target: mart').waitFor();
  await app.command('Save as…');
  await app.choosePath('maps/second.yaml');
  await app.button('Put the model into the spec').click();
  await expect(app.page).toHaveTitle(/^second/);
  expect(app.read('maps/second.yaml')).toMatch(/name: mart.*client/s);
});

test('work on a report that was never saved as a spec waits on the Start screen', async ({
  app,
  canvas,
  page,
}) => {
  app.write({ 'report.xlsx': await reportOf(CLINIC) });
  await app.open('--scanReport', 'report.xlsx');
  await expect(page.getByRole('main', { name: 'Profile' })).toBeVisible();
  await app.goTo('Map');
  await makeUnsavedWork(app, canvas);

  await app.open();
  const work = page.getByRole('region', { name: 'Unsaved work' }).getByText('report.xlsx');
  await work.waitFor();
  await app.screenshots('start-recent');
  await app.expectAccessible();
  await work.click();
  await expectTheWork(canvas);
});

test('a spec that changed on disk is overwritten only when the user says so', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  await makeUnsavedWork(app, canvas);
  const pulled = `# From a colleague\n${specOf([PERSON])}`;
  app.write({ 'spec.yaml': pulled });

  await page.keyboard.press('ControlOrMeta+s');
  await expect(app.dialog).toContainText('changed on disk');
  await app.screenshots('changed-on-disk');
  await app.button('Cancel').click();
  expect(app.read('spec.yaml')).toBe(pulled);

  await page.keyboard.press('ControlOrMeta+s');
  await app.button('Overwrite').click();
  await expect(app.status).toHaveText('Saved');
  expect(app.read('spec.yaml')).toContain('Not saved yet.');
});

test('a spec without unsaved work follows the disk', async ({ app, canvas, page }) => {
  await openClinic(app);
  app.write({ 'spec.yaml': specOf([PERSON]) });
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(canvas.arrow('patients.csv', 'person')).toBeAttached();
});

test("Save as keeps the user's comments and the link to the report, and asks before replacing", async ({
  app,
  canvas,
}) => {
  app.write({
    'report.xlsx': await reportOf(CLINIC),
    'spec.yaml': `# Mine\n${specOf()}`,
    'other.yaml': 'precious',
  });
  await app.open('spec.yaml');
  await makeUnsavedWork(app, canvas);
  await app.command('Save as…');
  await app.choosePath('other.yaml');
  await app.button('Choose another name').click();
  await app.screenshots('save-as');
  await app.expectAccessible();
  await app.choosePath('maps/second');
  await expect(app.status).toHaveText('Saved');

  expect(app.read('other.yaml')).toBe('precious');
  expect(app.read('maps/second.yaml')).toMatch(
    /^# Mine\n.*report: \.\.\/report\.xlsx.*Not saved yet/s,
  );
});

test('opening another file asks about unsaved work, and a broken file loses nothing', async ({
  app,
  canvas,
  page,
}) => {
  await openClinic(app);
  app.write({ 'broken.yaml': 'version: 1\ntarget: [' });
  await makeUnsavedWork(app, canvas);
  await page.keyboard.press('ControlOrMeta+o');
  await app.choosePath('broken.yaml');
  await app.button('Discard').click();
  await expect(page.getByRole('alert')).toContainText('broken.yaml, line 2');
  await expectTheWork(canvas);
});

test('a spec opens without its report, which can be located', async ({ app, canvas }) => {
  app.write({ 'spec.yaml': specOf([PERSON]), 'sent/scan.xlsx': await reportOf(CLINIC) });
  await app.open('spec.yaml');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.source('town').click();
  await app.button('Locate the report').click();
  await app.choosePath('sent/scan.xlsx');
  await expect(app.details).toContainText('Ely');
  expect((await savedSpec(app)).report).toBe('sent/scan.xlsx');
});

test('a spec in lower case, as an import leaves it, gets its values from a report in capitals', async ({
  app,
  canvas,
  page,
}) => {
  const capitals = { 'PATIENTS.csv': { SEX: ['VARCHAR', { F: 60, M: 40 }] } };
  app.write({ 'spec.yaml': specOf([PERSON]), 'scan.xlsx': await reportOf(capitals) });
  await app.open('spec.yaml');
  await canvas.source('patients.csv').waitFor();
  await app.goTo('Profile');
  await app.button('Locate the report…').click();
  await app.choosePath('scan.xlsx');
  await expect(page.getByRole('main')).toContainText('PATIENTS.csv');

  await app.goTo('Map');
  await expect(canvas.source('patients.csv')).toContainText('100 rows');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.clickArrow('sex', 'gender_source_value');
  await canvas.input('Rule').selectOption('Value map');
  await expect(canvas.input('F becomes')).toBeVisible();
});

test('a dropped report or spec opens, and any other file is refused', async ({
  app,
  canvas,
  page,
}) => {
  async function drop(name, content) {
    const dataTransfer = await page.evaluateHandle(
      ([fileName, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], fileName));
        return transfer;
      },
      [name, [...Buffer.from(content)]],
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
  }
  await app.open();
  await drop('patients.csv', 'id\n1\n');
  await expect(page.getByRole('alert')).toContainText(
    'patients.csv is not a spec or a scan report',
  );
  await drop('patients.json', '[{"id": 1}]');
  await expect(page.getByRole('alert').last()).toContainText('no source and no target');
  expect(readdirSync(app.folder, { recursive: true }).join()).not.toContain('patients.json');
  await drop('scan.xlsx', await reportOf(CLINIC));
  await expect(page.getByRole('main', { name: 'Profile' })).toContainText('visits.csv');
  await drop('sent.yaml', specOf([PERSON]));
  await expect(canvas.arrow('patients.csv', 'person')).toBeAttached();

  await app.button('Save').click();
  await expect(app.dialog.getByRole('textbox', { name: 'Path' })).toHaveValue(
    app.path('spec.yaml'),
  );
  await app.dialog.getByRole('textbox', { name: 'Path' }).press('Enter');
  await expect(app.status).toHaveText('Saved');
  expect(app.read('spec.yaml')).toContain('report: report.xlsx');
});

test('the bundled example opens from the Start screen', async ({ app, canvas, page }) => {
  await app.open();
  await page.getByRole('button', { name: /^Open the example/ }).click();
  await expect(canvas.arrow('patients.csv', 'person')).toBeAttached();
  await app.screenshots('map-overview');
  await canvas.source('visits.csv').click();
  await app.screenshots('map-table');
  await canvas.clickArrow('patients.csv', 'person');
  await app.screenshots('map-mapping');
  await canvas.openArrow('patients.csv', 'person');
  await canvas.clickArrow('sex', 'gender_concept_id');
  await expect(canvas.input('FEMALE becomes')).toHaveValue('8532');
  await app.screenshots('map-arrow');
  await canvas.target('race_concept_id').click();
  await app.screenshots('map-target-field');
  await canvas.source('sex').click();
  await app.screenshots('map-source-field');
  await page.keyboard.press('ControlOrMeta+k');
  await app.screenshots('palette');
  await app.expectAccessible();
});
