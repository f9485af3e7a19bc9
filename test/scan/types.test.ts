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

test.each([
  ['its sum', 'id,cost\n1,0.1\n2,0.2\n3,7\nTotal,7.3\n,\n', 3],
  ['a sum with a decimal comma', 'id;cost\n1;1 000,5\n2;2,25\n3;9\nGrand total;1 011,75\n', 3],
  ['the count', 'id,ward\n1,a\n2,b\n3,c\nTotal,3\n', 3],
  ['the sum of many rows', `id,cost\n${'1,2\n'.repeat(40_000)}Total,80000\n`, 40_000],
  ['a code', 'id,code\nPartial,4711\nRevision,4850\nTotal,4203\n', 3],
  ['the top of a scale', 'id,score\nNone,0\nMild,5\nPartial,10\nTotal,15\n', 4],
])('a last row of Total and %s is left out only if it adds up', async (_, text, rows) => {
  const { tables, field } = await scan({ 'a.csv': text }, { ...OPEN, HAS_HEADER: 'yes' });
  expect(tables[0].rows).toBe(rows);
  expect(field('id').type).toBe(text.includes('Partial') ? 'VARCHAR' : 'INT');
});
