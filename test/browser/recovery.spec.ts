import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from './fixture.ts';
import { CLINIC, openClinic, PERSON, reportOf, savedSpec, specOf } from './small-project.ts';
import { expectTheWork, makeUnsavedWork } from './unsaved-work.ts';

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

test('work that was done after the host stopped is downloaded, and goes back into its spec', async ({
  app,
  canvas,
  page,
}) => {
  const model = `name: ours
tables: [{ name: visit_occurrence, fields: [{ name: id, type: integer }] }]
`;
  const spec = specOf().replace('cdm-5.4', 'model.yaml');
  app.write({
    'report.xlsx': await reportOf(CLINIC),
    'model.yaml': model,
    'spec.yaml': `# Mine\n${spec}`,
  });
  // The page fetches the expression editor at the first pause, which may come before the stop.
  await page.route('**/expression-editor-*.js', (route) => route.abort());
  await app.open('spec.yaml');
  await expect(canvas.source('visits.csv')).toContainText('100 rows');
  await app.stop();
  await page.unrouteAll();
  await canvas.link('visits.csv', 'visit_occurrence');
  await canvas.input('Logic').fill('Not saved yet.');
  // The expression editor's code can no longer be fetched.
  await page.getByPlaceholder('Load only rows where').fill('true');
  await expect(app.status).toHaveText('Unsaved, and no recovery copy');
  await expect(page.getByRole('alert')).toContainText('choose Save to download');
  await app.command('Save as…');
  await expect(app.dialog).toContainText(app.path('spec.yaml'));
  await app.screenshots('host-gone');
  const downloading = page.waitForEvent('download');
  await app.button('Download').click();
  const download = await downloading;
  const rescued = readFileSync(await download.path());
  expect(download.suggestedFilename()).toBe('rescued-spec.yaml');
  await expect(page.getByRole('alert').filter({ hasText: 'Drop rescued-spec.yaml' })).toBeVisible();

  await app.open('spec.yaml');
  await app.drop('rescued-spec (1).yaml', rescued);
  await app.button('Go on with it').click();
  await expectTheWork(canvas);
  expect(await savedSpec(app)).toMatchObject({
    report: 'report.xlsx',
    target: 'model.yaml',
    mappings: [{ logic: 'Not saved yet.' }],
  });
  expect(app.read('spec.yaml')).toMatch(/^# Mine\n/);
  expect(app.read('model.yaml')).toBe(model);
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
