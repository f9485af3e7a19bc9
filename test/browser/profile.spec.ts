import { workbookBytes } from '../report/workbook-file.ts';
import { warren } from '../warren.ts';
import { expect, test } from './fixture.ts';
import { ReportBrowser } from './pages/report-browser.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

// As WhiteRabbit writes it, with no histograms.
const REPORT = workbookBytes({
  'Field Overview': [
    [
      'Table',
      'Field',
      'Description',
      'Type',
      'N rows',
      'N rows checked',
      'Fraction empty',
      'Fraction unique',
    ],
    ['patients', 'sex', 'From the holder', 'VARCHAR', 200, 200, 0.25, 0.015],
    ['patients', 'age', '', 'INT', 200, 200, 0, 0.05],
    ['visits', 'kind', '', 'VARCHAR', 900, 900, 0, 0.002],
    [MARKUP, 'patient_sex', '', 'VARCHAR', 1, 1, 0, 0],
  ],
  patients: [
    ['sex', 'Frequency', 'age', 'Frequency'],
    ['1', 100, '40', 20],
    ['2', 50, '41', 20],
    ['', 50, '42', 20],
    ...[43, 44, 45, 46, 47, 48, 49].map((age) => [null, null, String(age), 20]),
  ],
  visits: [
    ['kind', 'Frequency'],
    ['Clinic', 600],
    ['Emergency', 300],
  ],
});

async function openReport(app, files = {}) {
  app.write({ 'report.xlsx': REPORT, ...files });
  await app.open('report.xlsx');
  return new ReportBrowser(app);
}

test('a report shows emptiness, uniqueness, frequencies and a histogram', async ({ app }) => {
  const report = await openReport(app);
  await expect(report.table(MARKUP)).toContainText(MARKUP);
  await expect(report.field('sex')).toContainText(/From the holder.*25%.*1\.5%.*1, 2/);
  await report.field('sex').click();
  await expect(report.values).toHaveText(['110050%', '25025%', '(empty)5025%']);
  await report.field('age').click();
  await expect(
    app.details.getByRole('img', { name: /^40 to below 41: 20 rows; 41/ }),
  ).toBeVisible();
  await app.screenshots('profile');
  await app.expectAccessible();
});

test("Warren's report says what was withheld and why, and charts values too rare to list", async ({
  app,
}) => {
  const rows = Array.from({ length: 400 }, (_, id) => `${id},555-01-${1000 + id},${id / 4}\n`);
  app.write({ 'patients.csv': `patient_id,ssn,weight\n${rows.join('')}` });
  app.write({ 'scan.ini': 'WORKING_FOLDER = .\nCALCULATE_NUMERIC_STATS = yes\n' });
  warren(['--ini', 'scan.ini'], { cwd: app.folder });
  await app.open('ScanReport.xlsx');
  const report = new ReportBrowser(app);
  await expect(app.details.getByRole('region', { name: 'Withheld' })).toContainText(
    /ssn\s*National id/,
  );
  await report.field('ssn').click();
  await expect(app.details).toContainText('999-99-9999');
  await app.expectAccessible();
  await report.field('weight').click();
  await expect(app.details.getByRole('region', { name: 'Distribution' })).toContainText('400 rows');
  await expect(app.details).toContainText('0 listed');
});

test('search finds tables, fields, descriptions and values', async ({ app, page }) => {
  const report = await openReport(app);
  await expect(report.tables).toHaveCount(3);
  await page.keyboard.press('ControlOrMeta+f');
  await page.keyboard.type('EMERG');
  await expect(report.tables).toHaveText([/visits/]);
  await expect(report.values).toHaveText([/Emergency/]);
  await app.expectAccessible();

  await report.search.fill('sex');
  await expect(report.tables).toHaveText([/patients/, /<img/]);
  await expect(report.fields).toHaveText([/sex/]);
  await report.search.fill('holder');
  await expect(report.tables).toHaveText([/patients/]);
  await report.search.fill('visi');
  await expect(report.fields).toHaveText([/kind/]);
  await report.search.fill('nowhere');
  await expect(page.getByText('No name, description or listed value matches.')).toBeVisible();
});

test('a description is typed, undone as one step, saved, and shown on the canvas', async ({
  canvas,
  app,
  page,
}) => {
  const report = await openReport(app);
  await report.field('age').click();
  const description = app.details.getByRole('textbox', { name: 'Description' });
  await description.pressSequentially('In years');
  await expect(report.field('age')).toContainText('In years');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(description).toHaveValue('');
  await description.fill('At the last visit');
  await page.keyboard.press('ControlOrMeta+s');
  await app.choosePath('spec.yaml');
  await expect(() => expect(app.read('spec.yaml')).toContain('At the last visit')).toPass();

  await app.button('Go on to Map').click();
  await canvas.link('patients', 'person');
  await canvas.openArrow('patients', 'person');
  await canvas.source('age').click();
  await expect(app.details).toContainText('At the last visit');
});

test('a dictionary labels the codes, and asks before it replaces a description', async ({
  app,
  page,
}) => {
  const dictionary =
    'field,description,values\nsex,At birth,1=Male; 2=Female\nage,In years,\nbmi,Index,\n';
  const report = await openReport(app, { 'dictionary.csv': dictionary });
  await app.button('Import dictionary…').click();
  await app.choosePath('dictionary.csv');
  await app.button('Keep mine').click();
  await expect(
    page.getByText('Imported 1 description and 2 code labels. The source has no bmi.'),
  ).toBeVisible();
  await expect(report.fields).toHaveText([/From the holder/, /In years/]);
  await report.search.fill('female');
  await expect(report.values).toHaveText([/^2Female/]);
});
