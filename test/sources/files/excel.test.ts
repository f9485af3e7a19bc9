import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { unpackedText } from '../../scan/scan.ts';
import { scratchFolder } from '../../scratch-folder.ts';
import { open, readAll, readOnly, scanFiles } from './open.ts';

/** A cell is a value, or a value with its number format. */
async function workbook(sheets, { date1904 = false, name = 'x.xlsx' } = {}) {
  const book = new ExcelJS.Workbook();
  book.properties.date1904 = date1904;
  for (const [sheetName, rows] of Object.entries(sheets)) {
    const sheet = book.addWorksheet(sheetName);
    for (const [row, cells] of rows.entries()) {
      for (const [column, cell] of cells.entries()) {
        const [value, numFmt] = Array.isArray(cell) ? cell : [cell];
        Object.assign(sheet.getCell(row + 1, column + 1), { value }, numFmt && { numFmt });
      }
    }
  }
  const path = join(scratchFolder(), name);
  await book.xlsx.writeFile(path);
  return path;
}

const HEADER = ['id', 'name', 'born'];
const ROWS = [
  ['1', 'Maria Garcia', '1961-03-04'],
  ['2', 'John Smith', '1975-11-30'],
  ['3', 'Anna Müller', '1988-07-19'],
];

test.each([
  [[43_831, 'dd/mm/yyyy'], '2020-01-01'],
  [[43_831, 'mm-dd-yy'], '2020-01-01'],
  [[43_831, '[$-409]mmmm;@'], '2020-01-01'],
  [[43_831.75, 'd mmm yyyy'], '2020-01-01 18:00:00'],
  [[43_831, 'yyyy-mm-dd hh:mm'], '2020-01-01 00:00:00'],
  [[43_831.000011574, 'm/d/yy "h":mm'], '2020-01-01 00:00:01'],
  [[1, 'yyyy-mm-dd'], '1900-01-01'],
  [[61, 'yyyy-mm-dd'], '1900-03-01'],
  [[0.5, 'h:mm AM/PM'], '12:00:00'],
  [[1.5, '[h]:mm'], '36:00:00'],
  [[7, '0 "days"'], '7'],
  [[-2.5, '0.0;[Red]-0.0'], '-2.5'],
  [[0.25, '0%'], '0.25'],
  [[1234, '00000'], '01234'],
  ['007', '007'],
  [true, 'TRUE'],
  [{ error: '#N/A' }, '#N/A'],
  [{ formula: '1+1', result: 2 }, '2'],
  [{ richText: [{ text: 'a ' }, { text: 'b', font: { bold: true } }] }, 'a b'],
])('the cell %j reads as %s', async (cell, text) => {
  const path = await workbook({ a: [['value'], [cell]] });
  expect((await readOnly(path, { HAS_HEADER: 'yes' })).rows).toEqual([[text]]);
});

test("a Mac's dates count from 1904", async () => {
  const path = await workbook({ a: [['date'], [[42_369, 'yyyy-mm-dd']]] }, { date1904: true });
  expect((await readOnly(path)).rows).toEqual([['2020-01-01']]);
});

test.each([
  ['a title', [['Patients in 2024'], [], HEADER, ...ROWS]],
  ['notes', [['Clinic export'], ['Exported', '2024-01-31'], HEADER, ...ROWS]],
  ['margins', [[], [null, 'Patients'], ...[HEADER, ...ROWS].map((row) => [null, ...row])]],
  ['a title in the margin', [['Patients'], ...[HEADER, ...ROWS].map((row) => [null, ...row])]],
  ['a row of totals', [HEADER, ...ROWS, ['Total', 3]]],
  ['blank rows', [HEADER, ROWS[0], [], [' '], ROWS[1], ROWS[2], [null, null, [null, '0.0']]]],
])('a sheet with %s gives the same table', async (_, rows) => {
  const table = await readOnly(await workbook({ a: rows }));
  expect([table.fields, ...table.rows]).toEqual([HEADER, ...ROWS]);
});

test('a last row that begins with Total and sums nothing is a row', async () => {
  const rows = [
    ['Partial', '4711'],
    ['Revision', '4850'],
    ['Total', '4203'],
  ];
  const path = await workbook({ a: [['name', 'code'], ...rows] });
  expect((await readOnly(path, { HAS_HEADER: 'yes' })).rows).toEqual(rows);
});

test('a column without a heading is kept, however late it starts', async () => {
  const rows = Array.from({ length: 200 }, (_, at) => (at === 199 ? [at, 'late'] : [at]));
  const { fields, rows: read } = await readOnly(await workbook({ a: [['id'], ...rows] }));
  expect([fields, read.at(-1)]).toEqual([
    ['id', 'column_2'],
    ['199', 'late'],
  ]);
});

test('no patient becomes the name of a field or of a table', async () => {
  const path = await workbook({ visits: [['Visits'], ...ROWS], 'John Smith': ROWS, empty: [] });
  const report = await scanFiles(path);
  expect(report.tables.map(({ name, rows }) => [name, rows])).toEqual([
    ['sheet_2', 3],
    ['visits', 3],
  ]);
  expect(unpackedText(report.path)).not.toMatch(/Maria|Smith|1961/);
});

test.each([
  ['one column', [['Extract for Zebedee Quill'], ['Prepared on request'], ['Do not forward']]],
  ['a name alone', [['Quill']]],
  ['a long text', Array.from({ length: 40 }, (_, at) => [`Quill, remark ${'i'.repeat(at)}`])],
  [
    'labels',
    [
      ['Patient', 'Quill'],
      ['Chart', 88],
      ['Ward', 4],
    ],
  ],
  [
    'two pairs of labels',
    [
      ['Name:', 'Quill', 'Ward:', 'east'],
      ['Bed:', 8, 'Room:', 4],
    ],
  ],
])('a cover sheet with %s names no one', async (_, cover) => {
  const report = await scanFiles(await workbook({ Cover: cover, visits: [HEADER, ...ROWS] }));
  expect(unpackedText(report.path)).not.toContain('Quill');
  expect(report.table('visits').fields.map(({ name }) => name)).toEqual(HEADER);
});

test('a short sheet keeps its header when the user vouches for it', async () => {
  const path = await workbook({ a: [['afdeling'], ['east'], ['west']] });
  expect(await readOnly(path)).toMatchObject({
    fields: ['column_1'],
    notes: [expect.stringContaining('HAS_HEADER = yes')],
  });
  expect((await readOnly(path, { HAS_HEADER: 'yes' })).fields).toEqual(['afdeling']);
});

test('sheets that divide one table are not named after its people', async () => {
  const rows = [HEADER, ...ROWS];
  const path = await workbook({
    zquill: rows,
    2024: rows,
    Garcia: [['id'], [1]],
    uitslag: [['code'], [1]],
  });
  expect(Object.keys(await readAll(path))).toEqual(['2024', 'sheet_2', 'sheet_3', 'uitslag']);
});

test("a lone sheet has its file's name, and in a folder the others begin with it", async () => {
  const rows = [HEADER, ...ROWS];
  const lone = await workbook({ Sheet1: rows, Sheet2: [] }, { name: 'patients.xlsx' });
  expect(Object.keys(await readAll(lone))).toEqual(['patients.xlsx']);
  const folder = join(await workbook({ a: rows, b: rows }), '..');
  copyFileSync((await scanFiles(folder)).path, join(folder, 'ScanReport.xlsx'));
  expect(Object.keys(await readAll(folder))).toEqual(['x.a', 'x.b']);
});

test("a folder's workbooks do not stay open, as a process may hold only so many files", async () => {
  const bytes = readFileSync(await workbook({ a: [HEADER, ...ROWS] }));
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`${n}.xlsx`, bytes]));
  const before = readdirSync('/dev/fd').length;
  const engine = await open(scratchFolder(files));
  expect(await engine.listTables()).toHaveLength(30);
  expect(readdirSync('/dev/fd').length - before).toBeLessThan(15);
  expect(await engine.countRows('0.xlsx')).toBe(ROWS.length);
});

test('an old .xls file is told how to become readable', async () => {
  const folder = scratchFolder({ 'x.xls': Buffer.from('d0cf11e0a1b11ae1', 'hex') });
  await expect(readAll(folder)).rejects.toThrow('Open it in Excel, and save it as .xlsx');
});

test('sheets give the profiles of the same tables as CSV, however short they are or seem', async () => {
  const table = (header, count, noteAt) => [
    header,
    ...Array.from({ length: count }, (_, at) => [`P${1000 + (at % 40)}`, noteAt(at)]),
  ];
  const sheets = {
    visits: table(['patient_id', 'ward'], 50, (at) => (at % 5 ? 'east, "new"' : '')),
    labs: table(['patient_id', 'code'], 200, (at) => (at % 40 < 10 ? 'rare' : 'usual')),
    notes: table(['patient_id', 'note'], 100, (at) => (at < 70 ? 'ok' : 'well '.repeat(6000))),
  };
  const csv = Object.entries(sheets).map(([name, rows]) => [`${name}.csv`, Papa.unparse(rows)]);
  const fromCsv = await scanFiles(Object.fromEntries(csv));
  const fromExcel = await scanFiles(await workbook(sheets));

  expect(fromExcel.counts('code', 'labs')).toEqual({ usual: 150 });
  for (const name of Object.keys(sheets)) {
    expect(fromExcel.table(name).fields).toEqual(fromCsv.table(`${name}.csv`).fields);
  }
});
