import { expect, test } from 'vitest';
import { csv, OPEN, scan } from './scan.ts';

const CASES = [
  [['1', '-20', ' 3 ', ''], 'INT'],
  [['2001011012'], 'INT'],
  [['20010110', '20011399'], 'INT'],
  [['1', '2.5', '-.5', '1.2e-5'], 'REAL'],
  [['12,5', '3'], 'REAL', 'decimal comma'],
  [['1,234.50', '12'], 'REAL', 'thousands commas'],
  [['1.234,50', '12'], 'REAL', 'decimal comma with thousands points'],
  [['1,234', '12'], 'REAL', 'decimal comma or thousands commas'],
  [['00123', '456'], 'VARCHAR'],
  [['008.45', '250.1'], 'VARCHAR'],
  [['12345678901234567890'], 'VARCHAR'],
  [['12D', '12'], 'VARCHAR'],
  [['12E3', '12'], 'VARCHAR'],
  [['1', 'NA'], 'VARCHAR'],
  [['1.2.10', '2.1.11'], 'VARCHAR'],
  [['', ' '], 'EMPTY'],
  [['word '.repeat(25)], 'TEXT'],
  [['2020-12-31'], 'DATE', 'YYYY-MM-DD'],
  [['20201231'], 'DATE', 'YYYYMMDD'],
  [['31/12/2020', '01/02/2020'], 'DATE', 'DD/MM/YYYY'],
  [['9/1/2018', '12/31/2018', '09/01/2018'], 'DATE', 'MM/DD/YYYY'],
  [['01/02/2020', '03/04/2020'], 'DATE', 'DD/MM/YYYY or MM/DD/YYYY'],
  [['31.12.2020'], 'DATE', 'DD.MM.YYYY'],
  [['31 Jan 2024', '1 FEBRUARY 2024'], 'DATE', 'DD MON YYYY'],
  [['31JAN2024'], 'DATE', 'DDMONYYYY'],
  [['31-jan-24'], 'DATE', 'DD-MON-YY'],
  [['Jan 31, 2024'], 'DATE', 'MON DD, YYYY'],
  [['2020-12-31 23:59:59', '2020-12-31'], 'DATETIME', 'YYYY-MM-DD HH:MI:SS'],
  [['2020-12-31T23:59:59.123Z', '2020-12-31T01:00+01:00'], 'DATETIME', 'YYYY-MM-DDTHH:MI:SS'],
  [['12/31/2020 1:05 PM'], 'DATETIME', 'MM/DD/YYYY HH:MI:SS AM'],
  [['31/12/2020', '30/12/2020', '01/02/2020', 'NA'], 'VARCHAR', 'DD/MM/YYYY'],
  [['31/12/2020', '12/31/2020', '01/02/2020'], 'VARCHAR', 'DD/MM/YYYY or MM/DD/YYYY'],
];

test('each field gets the type and the format that all its values fit', async () => {
  const files = CASES.map(([values], index) => [
    `${index}.csv`,
    csv('id,value', values.length, (at) => `${at},"${values[at]}"`),
  ]);
  const { field } = await scan(Object.fromEntries(files), OPEN);
  const found = CASES.map(([values], index) => {
    const { type, format } = field('value', `${index}.csv`);
    return format ? [values, type, format] : [values, type];
  });
  expect(found).toEqual(CASES);
});

test.each([2000, 50_000])('one value in %i rows decides', async (rows) => {
  const row = (n) => `${n},${1 + (n % 12)}/${1 + (n % 11)}/${1900 + (n % 120)},${n},2020-01-01`;
  const text = `${csv('a,b,c,d', rows, row)}1.5,1/13/2000,x,2020-01-01 10:00\n`;
  const { tables } = await scan({ 'a.csv': text });
  expect(tables[0].fields.map(({ type, format }) => [type, format])).toEqual([
    ['REAL', undefined],
    ['DATE', 'MM/DD/YYYY'],
    ['VARCHAR', undefined],
    ['DATETIME', 'YYYY-MM-DD HH:MI:SS'],
  ]);
});

test.each([
  ['a;b\n1.200;2,5', 'INT', 'decimal comma with thousands points'],
  ['a;b\n1,200;2,5', 'REAL', 'decimal comma'],
  ['a;b\n1,200;2.5', 'INT', 'thousands commas'],
  ['a;b\n1.200;2.5', 'REAL', undefined],
  ['a,b\n1.200,2', 'REAL', undefined],
  ['a;b\n1.200;2', 'REAL', 'decimal point or decimal comma with thousands points'],
])('the other fields settle what %j leaves open, or it is reported', async (text, type, format) => {
  const { field, warnings } = await scan({ 'a.csv': text });
  expect(field('a')).toMatchObject({ type, format });
  expect(warnings.join().includes('a is ambiguous')).toBe(format?.includes(' or ') ?? false);
});

test('a row of units is named as the cause of a lost type', async () => {
  const { warnings } = await scan({ 'a.csv': 'id,weight\n,kg\n1,60\n2,70\n3,80\n' });
  expect(warnings).toEqual([expect.stringContaining('Line 2 reads like units')]);
});
