import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { csv } from '../csv.ts';
import { needProgram } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { OPEN, scan, unpackedText } from './scan.ts';

const soffice = needProgram('soffice');
const opened = (path) => new ExcelJS.Workbook().xlsx.readFile(path);
const rowsOf = (sheet) =>
  sheet
    .getSheetValues()
    .slice(1)
    .map((row) => row.slice(1));

test("the sheets and columns are WhiteRabbit's, with one blank row after each table", async () => {
  const files = { 'b.csv': 'id,sex\n1,F\n2,F\n3,\n4,M\n', 'a.csv': 'code\nx\n' };
  const book = await opened((await scan(files, { ...OPEN, MIN_CELL_COUNT: '2' })).path);
  expect(book.worksheets.map(({ name }) => name)).toEqual([
    'Field Overview',
    'Table Overview',
    'a.csv',
    'b.csv',
    '_',
    'Disclosure',
    'Relationships',
  ]);
  expect(rowsOf(book.getWorksheet('Field Overview'))).toEqual([
    'Table,Field,Description,Type,Max length,N rows,N rows checked,Fraction empty,N unique values,Fraction unique'.split(
      ',',
    ),
    ['a.csv', 'code', '', 'VARCHAR', 1, 1, 1, 0, 1, 0],
    [''],
    ['b.csv', 'id', '', 'INT', 1, 4, 4, 0, 4, 1],
    ['b.csv', 'sex', '', 'VARCHAR', 1, 4, 4, 0.25, 3, 0.75],
    [''],
  ]);
  expect(rowsOf(book.getWorksheet('Table Overview'))).toEqual([
    ['Table', 'Description', 'N rows', 'N rows checked', 'N Fields', 'N Fields Empty'],
    ['a.csv', '', 1, 1, 1, 0],
    ['b.csv', '', 4, 4, 2, 0],
  ]);
  expect(rowsOf(book.getWorksheet('b.csv'))).toEqual([
    ['id', 'Frequency', 'sex', 'Frequency'],
    ['List truncated...', undefined, 'F', 2],
    [undefined, undefined, 'List truncated...'],
  ]);
  expect(rowsOf(book.getWorksheet('_')).map(([key]) => key)).toContain('Scan started at ');
});

test('the overview has a frozen header, a filter, widths, percentages and links', async () => {
  const { path } = await scan({ "o'neil.csv": 'id,a_rather_long_field_name\n1,2\n' });
  const sheet = (await opened(path)).getWorksheet('Field Overview');
  expect(sheet.views[0]).toMatchObject({ state: 'frozen', ySplit: 1 });
  expect(sheet.autoFilter).toBe('A1:J4');
  expect(sheet.getColumn(2).width).toBeGreaterThan(24);
  expect(sheet.getCell('H2').numFmt).toBe('0.0%');
  expect(unpackedText(path)).toContain(`<hyperlink ref="B3" location="'o''neil.csv'!C1"/>`);
});

test('values stay the text that they are', async () => {
  const values = [
    '=1+1',
    '+1',
    '@SUM(A1)',
    '007',
    "O'Brien",
    '<b>&amp;',
    'a\nb',
    ' x ',
    '😀',
    '\x01',
    '_x0041_',
  ];
  const text = csv('id,said', values.length, (n) => `${n},"${values[n]}"`);
  const { path, counts } = await scan({ 'a.csv': text }, OPEN);
  expect(Object.keys(counts('said')).sort()).toEqual(values.toSorted());
  const column = (await opened(path)).getWorksheet('a.csv').getColumn(3).values;
  expect(column).toEqual(expect.arrayContaining(values.slice(0, -2)));
  expect(unpackedText(path)).toMatch(/O'Brien.*a&#10;b/s);
  expect(unpackedText(path)).not.toContain('<f>');
});

test('names that Excel refuses or confuses read back whole', async () => {
  const long = 'a_table_with_a_name_that_is_too_long';
  const names = [
    `${long}_1.csv`,
    `${long}_2.csv`,
    'a[1]:b.csv',
    'a_1__b.csv',
    'R&D.csv',
    'case.csv',
    'CASE.csv',
    'History',
  ];
  const files = Object.fromEntries(names.map((name, index) => [name, `code\nv${index}\n`]));
  const { path, counts } = await scan(files, { ...OPEN, TABLES_TO_SCAN: '*, History' });
  expect(names.map((name) => Object.keys(counts('code', name))[0])).toEqual(
    names.map((_, n) => `v${n}`),
  );

  const book = await opened(path);
  const labels = book.getWorksheet('Table Overview').getColumn(1).values.slice(2);
  const sheets = book.worksheets.slice(2, -3).map(({ name }) => name);
  expect(sheets).toEqual(labels.map((label) => label.slice(0, 31)));
  expect(new Set(sheets.map((name) => name.toLowerCase())).size).toBe(names.length);
  expect(sheets.join()).not.toMatch(/[[\]:&]|,History/);
});

test('12,000 columns and a value past the limit of a cell make a valid workbook', async () => {
  const fields = Array.from({ length: 12_000 }, (_, n) => `f${n}`);
  const files = {
    'long.csv': csv('id,v', 1000, (n) => `${n},${n === 0 ? 'x'.repeat(40_000) : 'y'}`),
    'wide.csv': csv(fields.join(), 2, () => fields.map((_, n) => n)),
  };
  const { table, field, counts } = await scan(files, OPEN);
  expect(table('wide.csv').fields.map(({ values }) => values)).toEqual(
    fields.map((_, n) => [{ value: `${n}`, count: 2 }]),
  );
  expect(field('v', 'long.csv').maxLength).toBe(40_000);
  expect(Object.keys(counts('v', 'long.csv')).map((value) => value.length)).toEqual([1, 32_767]);
});

test.skipIf(!soffice)('LibreOffice opens it, and calculates nothing', async () => {
  const { path } = await scan({ 'a.csv': 'id,said\n1,=1+1\n' }, OPEN);
  const out = scratchFolder();
  const filter = 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,3';
  execFileSync(soffice, [
    `-env:UserInstallation=file://${out}/profile`,
    '--convert-to',
    filter,
    '--outdir',
    out,
    path,
  ]);
  expect(readFileSync(`${out}/report-a.csv.csv`, 'utf8')).toBe(
    'id,Frequency,said,Frequency\n1,1,=1+1,1\n',
  );
});
