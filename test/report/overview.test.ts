import { expect, test } from 'vitest';
import { readReport } from '../../host/report/open-report.ts';
import { workbookFile } from './workbook-file.ts';

const read = (sheets) => readReport(workbookFile(sheets));

test('the old layout needs only its five columns', async () => {
  const report = await read({
    Overview: [
      ['Table', 'Field', 'Type', 'Max length', 'N rows'],
      ['a.csv', '\uFEFFid', 'INT', 2, -1],
      [''],
      ['b.csv', 'sex', 'VARCHAR', 6, 0],
    ],
  });
  expect(report).toMatchObject({
    settings: {},
    tables: [
      { name: 'a.csv', rows: undefined, fields: [{ name: 'id', maxLength: 2, truncated: true }] },
      { name: 'b.csv', rows: 0, fields: [{ name: 'sex', type: 'VARCHAR', truncated: false }] },
    ],
  });
});

test("a data holder's edits in Excel are read", async () => {
  const report = await read({
    'Read me': [['Sent on Monday']],
    'Field Overview': [
      ['Our hospital'],
      ['Owner', 'table', 'Field ', 'Description', 'N rows', 'Fraction empty', 'N unique values'],
      ['Lab', 'tests', 'code', 'Local code', '<10', '12.5%', '<= 123'],
      ['Lab', null, 'unit', 2019, null, null, 'hidden'],
    ],
    'Table Overview': [
      ['Table', 'Description'],
      ['tests', 'One row a result'],
    ],
  });
  expect(report.tables).toMatchObject([
    {
      description: 'One row a result',
      rows: 10,
      fields: [
        { name: 'code', description: 'Local code', fractionEmpty: 0.125, uniqueCount: 123 },
        { name: 'unit', description: '2019', fractionEmpty: undefined, uniqueCount: undefined },
      ],
    },
  ]);
});

test("a table's sheet is named by the first 31 characters of its cell, with / as _", async () => {
  const name = '1_exports/laboratory_results_of_2020.csv';
  const report = await read({
    'Field Overview': [
      ['Table', 'Field'],
      [name, '\uFEFFid'],
    ],
    '1_exports_laboratory_results_of': [
      ['\uFEFFid', 'Frequency'],
      ['x', 5],
    ],
  });
  expect(report.tables[0].fields[0].values).toEqual([{ value: 'x', count: 5 }]);
});

test("Warren's own columns and sheets are read", async () => {
  const report = await read({
    'Field Overview': [
      ['Table', 'Field', 'Format', 'Min', 'Median', 'Max', 'Full table name', 'Value sheet'],
      ['1_Disclosure', 'seen', 'DD/MM/YYYY', '<= 2020-01-31', '2021-06-01', null, 'Disclosure'],
      ['1_Disclosure', 'age', '', -3, 40.5, '>= 90', 'Disclosure', 'more'],
    ],
    'Table Overview': [
      ['Table', 'N rows', 'N rows checked', 'Full table name', 'Notes'],
      ['1_Disclosure', 900, 100, 'Disclosure', 'Read as UTF-16.\nLine 7 is too long.'],
      ['empty.csv', 0, 0],
    ],
    '1_Disclosure': [['seen', 'Frequency'], ['List truncated...']],
    more: [
      ['age', 'Frequency'],
      ['40', 100],
    ],
    Disclosure: [
      ['Table', 'Field', 'Decision', 'Reason', 'Counted', 'Shapes'],
      ['1_Disclosure', 'seen', 'withheld', 'A birth date', 'rows', '99/99/9999\n9/9/9999'],
    ],
    _: [
      ['Key', 'Value'],
      ['Scan started at ', 'noon'],
      ['minCellCount', 25],
    ],
  });

  const [table, empty] = report.tables;
  expect(report.settings).toEqual({ 'Scan started at ': 'noon', minCellCount: '25' });
  expect(empty).toMatchObject({ name: 'empty.csv', rows: 0, fields: [] });
  expect(table).toMatchObject({ name: 'Disclosure', rows: 900, rowsChecked: 100 });
  expect(table.notes).toEqual(['Read as UTF-16.', 'Line 7 is too long.']);
  expect(table.fields).toMatchObject([
    {
      format: 'DD/MM/YYYY',
      statistics: { min: { value: '2020-01-31', bound: '<=' }, median: { value: '2021-06-01' } },
      disclosure: { decision: 'withheld', counted: 'rows', shapes: ['99/99/9999', '9/9/9999'] },
    },
    {
      values: [{ value: '40', count: 100 }],
      statistics: { min: { value: -3 }, median: { value: 40.5 }, max: { value: 90, bound: '>=' } },
    },
  ]);
});
