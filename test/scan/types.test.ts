import { expect, test } from 'vitest';
import { csv } from '../csv.ts';
import { OPEN, scan } from './scan.ts';
import { CASES } from './type-cases.ts';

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
