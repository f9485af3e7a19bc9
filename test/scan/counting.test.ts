import { expect, test } from 'vitest';
import { csv } from '../csv.ts';
import { OPEN, scan } from './scan.ts';

const sorted = (rows) => csv('n,sex', rows, (n) => `${n},${n < rows / 2 ? 'F' : 'M'}`);

test.each([
  [5000, 1000],
  [200_000, 40_000],
])('a sample of a sorted file of %i rows is uniform, and of exactly %i', async (rows, size) => {
  const { tables, counts, field } = await scan(
    { 'a.csv': sorted(rows) },
    { ROWS_PER_TABLE: `${size}` },
  );
  expect(tables[0]).toMatchObject({ rows, rowsChecked: size });
  expect(field('n').uniqueCount).toBe(size);
  expect(Math.abs(counts('sex').F - size / 2)).toBeLessThan(2 * Math.sqrt(size));
});

test('the seed decides the sample', async () => {
  const drawn = async (SEED) =>
    (await scan({ 'a.csv': sorted(5000) }, { ...OPEN, ROWS_PER_TABLE: '50', SEED })).counts('n');
  expect(await drawn('7')).toEqual(await drawn('7'));
  expect(await drawn('7')).not.toEqual(await drawn('8'));
});

test('SAMPLING = first takes the head, and still counts all rows', async () => {
  const settings = { ROWS_PER_TABLE: '35000', SAMPLING: 'first' };
  const { tables, counts } = await scan({ 'a.csv': sorted(70_000) }, settings);
  expect(tables[0].rows).toBe(70_000);
  expect(counts('sex')).toEqual({ F: 35_000 });
});

test('a file that outgrows its estimate is still sampled', async () => {
  const text = csv('n,said', 3000, (n) => `${n},${n < 100 ? 'x'.repeat(90) : ''}`);
  const { tables, field } = await scan({ 'a.csv': text }, { ROWS_PER_TABLE: '1000' });
  expect(tables[0]).toMatchObject({ rows: 3000, rowsChecked: 1000 });
  expect(field('n').uniqueCount).toBe(1000);
});

test('counts are exact past 100,000 distinct values', async () => {
  const text = csv('v,w', 150_000, (n) => `${n % 5 === 0 ? `c${n % 15}` : `u${n}`},1`);
  const { field, counts } = await scan({ 'a.csv': text }, { CALCULATE_NUMERIC_STATS: 'yes' });
  expect(field('v')).toMatchObject({ uniqueCount: 120_003, maxLength: 7, truncated: true });
  expect(counts('v')).toEqual({ c0: 10_000, c5: 10_000, c10: 10_000 });
  expect(field('w')).toMatchObject({ uniqueCount: 1, fractionUnique: 0, truncated: false });
});

test('a field that starts out unique has its later repeats, blanks and common values counted', async () => {
  const late = [...Array(40).fill('common'), ...Array(30).fill(''), 'u7', 'u7', 'u8'];
  const text = csv('v,w', 400_000 + late.length, (n) => `${late[n - 400_000] ?? `u${n}`},1`);
  const { field, counts } = await scan({ 'a.csv': text });
  expect(field('v')).toMatchObject({ uniqueCount: 400_002, fractionEmpty: 30 / 400_073 });
  expect(counts('v')).toEqual({ common: 40, '': 30 });
});

test('MAX_DISTINCT_VALUES keeps the commonest that enough people share', async () => {
  const rows = [
    ...Array.from({ length: 500 }, () => 'p1,one person'),
    ...['a', 'b', 'c'].flatMap((code, at) =>
      Array.from({ length: 90 - at }, (_, n) => `p${n},${code}`),
    ),
  ];
  const text = csv('patient_id,code', rows.length, (n) => rows[n]);
  const { field, counts } = await scan({ 'a.csv': text }, { MAX_DISTINCT_VALUES: '2' });
  expect(counts('code')).toEqual({ a: 90, b: 89 });
  expect(field('code').disclosure.reason).toMatch(/fewer than 25 people; .*MAX_DISTINCT_VALUES/);
});

test('without values, the report has names and row counts alone', async () => {
  const { tables } = await scan({ 'a.csv': sorted(100) }, { SCAN_FIELD_VALUES: 'no' });
  expect(tables[0].rows).toBe(100);
  expect(tables[0].fields.map(({ name, values }) => [name, values])).toEqual([
    ['n', []],
    ['sex', []],
  ]);
});

test('statistics use n - 1, and quartiles interpolate at p(n + 1)', async () => {
  const rows = ['1;31/01/2020', '2,5;01/02/2020', '4;02/02/2020', '10;11/02/2020', ';'];
  const { field } = await scan(
    { 'a.csv': csv('dose;day;id', 5, (n) => `${rows[n]};${n}`) },
    { ...OPEN, CALCULATE_NUMERIC_STATS: 'yes' },
  );
  const figures = (name) => Object.values(field(name).statistics).map(({ value }) => value);
  expect(figures('dose')).toEqual([4.375, expect.closeTo(3.944933, 5), 1, 1.375, 3.25, 8.5, 10]);
  expect(figures('day')).toEqual([
    '2020-02-03',
    expect.closeTo(5.066228, 5),
    '2020-01-31',
    '2020-01-31',
    '2020-02-01',
    '2020-02-08',
    '2020-02-11',
  ]);
});

test('a shared value is listed behind any number that belong to one person each', async () => {
  const row = (n) => (n < 6000 ? `p${n % 200},own ${n % 200}` : `p${n % 200},shared`);
  const files = { 'a.csv': csv('patient_id,code', 6025, row) };
  expect((await scan(files, { MAX_DISTINCT_VALUES: '5' })).counts('code')).toEqual({ shared: 25 });
});

test('a long table gives the same sample whether its ids are unique, repeat later on, or never differ', async () => {
  const ids = { 'a.csv': (n) => n, 'b.csv': (n) => n % 1000, 'c.csv': () => 0 };
  const file = (idOf) => csv('id,half', 80_000, (n) => `${idOf(n)},${n < 40_000 ? 'top' : 'end'}`);
  const files = Object.entries(ids).map(([name, idOf]) => [name, file(idOf)]);
  const { counts, tables } = await scan(Object.fromEntries(files), {
    ...OPEN,
    ROWS_PER_TABLE: '32000',
  });
  const halves = counts('half', 'a.csv');
  expect(tables).toMatchObject(Array(3).fill({ rows: 80_000, rowsChecked: 32_000 }));
  expect(Math.abs(halves.top - halves.end)).toBeLessThan(600);
  expect([counts('half', 'b.csv'), counts('half', 'c.csv')]).toEqual([halves, halves]);
});
