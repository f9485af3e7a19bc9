import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { needProgram } from '../needs.ts';
import { reportAsJson, warren } from '../warren.ts';
import { expect, test } from './fixture.ts';
import { SourceStep } from './pages/source.ts';

const ps = needProgram('ps');
const mkfifo = needProgram('mkfifo');

const people = Array.from({ length: 60 }, (_, id) => id);
const FILES = {
  'data/patients.csv': `patient_id,last_name,sex,ward\n${people
    .map(
      (id) => `${id},${id < 30 ? 'Plantedname' : `Rare${id}`},${id % 2 ? 'F' : 'M'},Plantedward\n`,
    )
    .join('')}`,
  'data/visits.csv': `patient_id,kind\n${people.map((id) => `${id},clinic\n`).join('')}`,
};

function reportedValues(app) {
  const { tables } = reportAsJson(app.path('data/ScanReport.xlsx'));
  const fields = tables.flatMap((table) => table.fields);
  return Object.fromEntries(fields.map(({ name, values }) => [name, values.map((it) => it.value)]));
}

async function openSource(app, files = FILES) {
  app.write(files);
  await app.open();
  const source = new SourceStep(app);
  await source.chooseFolder('data');
  return source;
}

function childrenOf(pid) {
  const lines = execFileSync(ps, ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' }).split('\n');
  const pairs = lines.map((line) => line.trim().split(/\s+/).map(Number));
  return pairs.filter(([, parent]) => parent === pid).map(([child]) => child);
}

/** A named pipe that nobody writes to keeps the scan running for as long as the test needs. */
async function startEndlessScan(app) {
  test.skip(!ps || !mkfifo);
  const source = await openSource(app);
  execFileSync(mkfifo, [app.path('data/endless.csv')]);
  await app.button('List the tables').click();
  await expect(app.page.getByText('Found 3 tables')).toBeVisible();
  await app.button('Scan').click();
  await expect.poll(() => childrenOf(app.host.pid)).toHaveLength(1);
  return source;
}

/** Keeps all that the host sends in `window.received`. A held result waits for `window.release`. */
function watchTheHost(page, options = {}) {
  return page.addInitScript(({ holdScanResult }) => {
    const released = new Promise((release) => Object.assign(window, { release, received: '' }));
    const { fetch } = window;
    window.fetch = async (...request) => {
      const response = await fetch(...request);
      const watching = new TransformStream({
        async transform(text, controller) {
          window.received += text;
          for (const line of text.split(/(?<=\n)/)) {
            if (holdScanResult && line.includes('"kind":"done"')) await released;
            controller.enqueue(new TextEncoder().encode(line));
          }
        },
      });
      const body = response.body.pipeThrough(new TextDecoderStream()).pipeThrough(watching);
      return new Response(body, response);
    };
  }, options);
}

test('the custodian withholds and reveals fields before anything is written', async ({
  app,
  page,
}) => {
  await watchTheHost(page);
  const source = await openSource(app);
  await app.screenshots('source');
  await app.expectAccessible();
  await source.scan();

  const { review } = source;
  await expect(review.field('last_name')).toContainText('withheld');
  await expect(review.field('ward')).toContainText('Plantedward');
  await review.field('last_name').click();
  await expect(app.details).toContainText('Personal name');
  await app.screenshots('review');
  await app.expectAccessible();
  const sentSoFar = await page.evaluate(() => window.received);
  expect(sentSoFar).toContain('Plantedward');
  expect(sentSoFar).not.toContain('Plantedname');

  await app.button('Reveal').click();
  await app.dialog.getByRole('button', { name: 'Reveal' }).click();
  await expect(review.values).toHaveText([/Plantedname/]);
  await review.field('ward').click();
  await page.keyboard.press('Space');
  await expect(review.field('ward')).toContainText('withheld');
  expect(existsSync(app.path('data/ScanReport.xlsx'))).toBe(false);

  await source.writeReport();
  await expect(review.tables).toHaveCount(2);
  expect(reportedValues(app)).toMatchObject({
    last_name: ['Plantedname'],
    ward: [],
    sex: ['F', 'M'],
  });
});

test('a few tables are picked from thousands, and only those are scanned', async ({
  app,
  page,
}) => {
  const many = Array.from({ length: 3000 }, (_, at) => [`data/t${at}.csv`, 'kind\nclinic\n']);
  const source = await openSource(app, Object.fromEntries(many));
  await app.button('Clear all').click();
  await expect(app.button('Scan')).toBeDisabled();
  await page.getByRole('textbox', { name: 'Search tables' }).fill('t299');
  await app.button('Select these').click();
  await source.picker.getByText('t299.csv').click();
  await expect(page.getByText('10 of 3,000 tables selected')).toBeVisible();
  await source.scan();
  await expect(source.review.tables).toHaveText(people.slice(0, 10).map((n) => `t299${n}.csv`));
});

test('each table shows its progress, and one that fails does not stop the rest', async ({
  app,
  page,
}) => {
  await watchTheHost(page, { holdScanResult: true });
  const { review } = await openSource(app, { ...FILES, 'data/broken.csv.gz': 'not a gzip file' });
  await app.button('Scan').click();
  const progress = page
    .getByRole('listbox', { name: 'Progress of each table' })
    .getByRole('option');
  await expect(progress).toHaveText([/broken.*failed/, /patients.*60 rows/, /visits.*60 rows/], {
    timeout: 60_000,
  });
  await app.screenshots('scanning');
  await app.expectAccessible();

  await page.evaluate(() => window.release());
  await expect(page.getByText('1 table could not be scanned.')).toBeVisible();
  await review.table('broken.csv.gz').click();
  await expect(page.getByRole('alert')).toContainText('is not a gzip file');
});

test('Cancel ends the scanning process, and nothing is written', async ({ app, page }) => {
  await startEndlessScan(app);
  await app.button('Cancel').click();
  await expect(page.getByText('The scan was cancelled')).toBeVisible();
  await expect.poll(() => childrenOf(app.host.pid)).toEqual([]);
  expect(existsSync(app.path('data/ScanReport.xlsx'))).toBe(false);
});

test('a scan that crashes leaves the window up, and the next one works', async ({ app, page }) => {
  const source = await startEndlessScan(app);
  process.kill(childrenOf(app.host.pid)[0], 'SIGKILL');
  await expect(page.getByRole('alert')).toContainText('The scan stopped unexpectedly');

  await source.setting('Folder').fill(app.path('data/visits.csv'));
  await expect(page.getByText('Found 1 table')).toBeVisible();
  await source.scan();
  await expect(source.review.field('kind')).toContainText('clinic');
});

test('a wrong folder or setting is named where it was typed', async ({ app, page }) => {
  const source = await openSource(app);
  await source.setting('Minimum cell count').fill('many');
  await expect(page.getByText('Minimum cell count must be a whole number')).toBeVisible();
  await expect(app.button('Scan')).toBeDisabled();
  await source.setting('Folder').fill(app.path('nowhere'));
  await app.button('List the tables').click();
  await expect(page.getByRole('alert')).toContainText('nowhere does not exist');
  await app.button('Disclosure').click();
  await app.screenshots('mistakes');
  await app.expectAccessible();
});

test('settings are loaded from an ini file, and saved without its password', async ({
  app,
  page,
}) => {
  const ini =
    'WORKING_FOLDER = data\nPASSWORD = secret\nMIN_CELL_COUNT = 7\nTABLES_TO_SCAN = visits.csv\n';
  app.write({ ...FILES, 'old.ini': ini });
  await app.open();
  await app.goTo('Source');
  await app.button('Load settings…').click();
  await app.choosePath('old.ini');
  await expect(page.getByText('1 of 2 tables selected')).toBeVisible();
  await expect(new SourceStep(app).setting('Minimum cell count')).toHaveValue('7');

  await app.button('Save settings…').click();
  await app.choosePath('old.ini');
  await expect(app.button('Replace')).toBeVisible();
  expect(app.read('old.ini')).toBe(ini);
  await app.button('Replace').click();
  await expect(page.getByText(/^Saved /)).toBeVisible();
  expect(app.read('old.ini')).not.toContain('secret');
  expect(warren(['--ini', 'old.ini'], { cwd: app.folder }).status).toBe(0);
  expect(Object.keys(reportedValues(app))).toEqual(['patient_id', 'kind']);
});

test('a new scan is offered to the open project, with what it would change', async ({ app }) => {
  const spec =
    'version: 1\ntarget: cdm-5.4\nsource: [{ name: former.csv, fields: [{ name: id }] }]\n';
  app.write({ ...FILES, 'spec.yaml': spec });
  await app.open('spec.yaml');
  await expect(app.page.getByRole('main', { name: 'Map' })).toBeVisible();
  const source = new SourceStep(app);
  await source.chooseFolder('data');
  await source.scan();
  await app.button('Write the report').click();
  await app.button('Use it here').click();
  await expect(app.dialog).toContainText('former.csv');
});
