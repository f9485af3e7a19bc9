import ExcelJS from 'exceljs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openReport, readReport } from '../../host/report/open-report.ts';
import { parseReport } from '../../scanner/read-report/parse-report.ts';
import { oneTable, reportFile, workbookBytes, workbookFile } from './workbook-file.ts';

async function fieldsOf(names, valueRows) {
  return (await readReport(workbookFile(oneTable(names, valueRows)))).tables[0].fields;
}

const pairs = (field) => field.values.map(({ value, count }) => [value, count]);

test('any text comes back exactly as it was written', async () => {
  const awkward = fc.constantFrom('', ' M ', 'a\r\nb', '_x000D_', '&amp;', '=1+1', '007', '\0');
  const text = fc.oneof(awkward, fc.string({ unit: 'binary' }));
  const property = fc.asyncProperty(fc.array(fc.tuple(text, fc.nat())), async (rows) => {
    const bytes = workbookBytes(oneTable(['f'], [['f', 'Frequency'], ...rows]));
    const table = await (await parseReport(bytes, 'report')).table('t');
    expect(pairs(table.fields[0])).toEqual(rows);
  });
  await fc.assert(property, { seed: 1 });
});

test.each([
  ['named entities', '<is><t>O&apos;B &lt;&amp;&gt; &quot;</t></is>', 'O\'B <&> "'],
  ['references above U+FFFF', '<is><t>&#128512;&#x1F600;&#55357;&#56832;</t></is>', '😀😀😀'],
  ['a raw Windows line end', '<is><t>a\r\nb&#xd;</t></is>', 'a\nb\r'],
  ['rich text', '<is><r><t>ab</t></r>\n<r><rPr><b/></rPr><t> c</t></r></is>', 'ab c'],
  ['a pronunciation guide', '<is><t>東京</t><rPh><t>トウキョウ</t></rPh></is>', '東京'],
  ['CDATA', '<is><t><![CDATA[<&amp;>]]></t></is>', '<&amp;>'],
])('a cell with %s is read as Excel shows it', async (_, content, expected) => {
  const cell = { xml: `<c t="inlineStr">${content}</c>` };
  const [field] = await fieldsOf(
    ['f'],
    [
      ['f', 'Frequency'],
      [cell, 3],
    ],
  );
  expect(pairs(field)).toEqual([[expected, 3]]);
});

test('the truncation marker is data only when it has a count', async () => {
  const [complete, cut] = await fieldsOf(
    ['a', 'b'],
    [
      ['a', 'Frequency', 'b', 'Frequency'],
      ['List truncated...', 30, 'x', 9],
      [null, 4, 'List truncated...', ''],
    ],
  );
  expect([pairs(complete), complete.truncated]).toEqual([
    [
      ['List truncated...', 30],
      ['', 4],
    ],
    false,
  ]);
  expect([pairs(cut), cut.truncated]).toEqual([[['x', 9]], true]);
});

test('fields that are named Frequency or named alike keep their own values', async () => {
  const fields = await fieldsOf(
    ['a', 'Frequency', 'a', 'A'],
    [
      ['a', 'Frequency', 'Frequency', 'Frequency', 'a', 'Frequency', 'A', 'Word count'],
      ['one', 1, 'daily', 2, 'three', 3, 'four', 4],
    ],
  );
  expect(fields.map(pairs)).toEqual([[['one', 1]], [['daily', 2]], [['three', 3]], [['four', 4]]]);
  expect(fields.map((field) => field.listedAs)).toEqual(['values', 'values', 'values', 'words']);
});

test('columns added, removed or blanked in Excel shift no values to another field', async () => {
  const fields = await fieldsOf(
    ['sex', 'ssn', 'name', 'city'],
    [
      ['sex', 'Meaning', 'Frequency', 'Frequency', 'name', 'Frequency', null, 'city', 'Frequency'],
      ['1', 'male', 50, 7, null, null, null, 'Oslo', 40],
    ],
  );
  expect(fields.map(pairs)).toEqual([[['1', 50]], [], [], [['Oslo', 40]]]);
  expect(fields.map((field) => field.truncated)).toEqual([false, true, true, false]);
});

test('a count that the data holder masked is kept as written', async () => {
  const [field] = await fieldsOf(
    ['f'],
    [
      ['f', 'Frequency'],
      ['a', '12'],
      ['b', '<10'],
      ['c', null],
    ],
  );
  expect(field.values).toEqual([
    { value: 'a', count: 12 },
    { value: 'b', count: 10, countAsWritten: '<10' },
    { value: 'c', count: 0, countAsWritten: '' },
  ]);
});

test('a report saved again with thousands of shared strings reads the same', async () => {
  const rows = Array.from({ length: 3000 }, (_, index) => [`Müller <si> ${index}`, index]);
  const workbook = new ExcelJS.Workbook();
  for (const [name, sheet] of Object.entries(oneTable(['f'], [['f', 'Frequency'], ...rows]))) {
    workbook.addWorksheet(name).addRows(sheet);
  }
  const report = await openReport(reportFile(Buffer.from(await workbook.xlsx.writeBuffer())));
  expect(pairs((await report.table('t')).fields[0])).toEqual(rows);
});

test('the top of each list can be read alone, and a list that is cut says so', async () => {
  const rest = Array.from({ length: 5000 }, (_, at) => [`rest ${at}`, 1]);
  const rows = [['long', 'Frequency', 'short', 'Frequency'], ['a', 9, 'z', 9], ['b', 8], ...rest];
  const { tables } = await readReport(workbookFile(oneTable(['long', 'short'], rows)), 2);
  expect(tables[0].fields).toMatchObject([
    { values: [{ value: 'a' }, { value: 'b' }], truncated: true },
    { values: [{ value: 'z' }], truncated: false },
  ]);
});
