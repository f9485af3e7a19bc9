import { expect, test } from 'vitest';
import { csv, scan } from '../scan/scan.ts';

/** 30 people share `common`. Person 0 alone has `personal`, on 40 rows. */
const longitudinal = (key, idOf = (person, _row) => `P${10_000 + person}`) =>
  csv(`${key},code`, 70, (n) => (n < 30 ? `${idOf(n, n)},common` : `${idOf(0, n)},personal`));

const visitOf = (_person, row) => `V${5000 + row}`;
const VISITS = csv('Id,PATIENT', 70, (n) => `V${5000 + n},P${10_000 + (n < 30 ? n : 0)}`);

test.each(['patient_id', 'PATID', 'MRN', 'subject'])('people are counted by %s', async (key) => {
  const { counts, field } = await scan({ 'events.csv': longitudinal(key) });
  expect(counts('code')).toEqual({ common: 30 });
  expect(field('code').disclosure.counted).toBe(`people, by ${key}`);
  expect(field(key).disclosure).toMatchObject({ decision: 'withheld', shapes: ['A99999'] });
});

test.each(['x7', 'id'])('an unknown id, %s, is not counted twice', async (key) => {
  const { counts } = await scan({ 'events.csv': longitudinal(key) });
  expect([counts('code'), counts(key)]).toEqual([{ common: 30 }, {}]);
});

test('spaces, letter case and blank keys make no further people', async () => {
  const spellings = (person, row) =>
    row < 30 ? `p${10 + person}` : `${' '.repeat(row)}${row % 2 ? 'P10' : ''}`;
  const { counts } = await scan(
    { 'events.csv': longitudinal('patient_id', spellings) },
    { MIN_CELL_COUNT: '2' },
  );
  expect(counts('code')).toEqual({ common: 30 });
});

test('a table with only a visit key counts people through its parent, scanned or not', async () => {
  const files = { 'labs.csv': longitudinal('encounter_id', visitOf), 'encounters.csv': VISITS };
  const { counts, field } = await scan(files, { TABLES_TO_SCAN: 'labs.csv' });
  expect(counts('code')).toEqual({ common: 30 });
  expect(field('code').disclosure.counted).toBe('people, by encounter_id in encounters.csv');
});

test('it follows an order to its visit, and that to its person', async () => {
  const { counts } = await scan({
    'results.csv': longitudinal('order_id', (_, row) => `O${7000 + row}`),
    'orders.csv': csv('order_id,visit_id', 70, (n) => `O${7000 + n},V${5000 + n}`),
    'visits.csv': VISITS,
  });
  expect(counts('code', 'results.csv')).toEqual({ common: 30 });
});

test.each([{}, { 'visits.csv': 'visit_id,patient_id\nW1234,P1\n' }])(
  'with no parent that matches, it counts distinct visits',
  async (parent) => {
    const { counts, field } = await scan({ 'labs.csv': longitudinal('visit_id'), ...parent });
    expect(counts('code')).toEqual({ common: 30 });
    expect(field('code').disclosure.counted).toBe('records, by visit_id');
  },
);

test('PERSON_KEY names a key that is not detected, and none counts rows', async () => {
  const files = { 'events.csv': longitudinal('who', (person) => `w${person}`) };
  const named = await scan(files, { PERSON_KEY: '*.WHO' });
  expect(named.counts('code')).toEqual({ common: 30 });
  expect(named.field('who').disclosure.decision).toBe('withheld');
  const none = await scan({ 'events.csv': longitudinal('patient_id') }, { PERSON_KEY: 'none' });
  expect(none.counts('code')).toEqual({ common: 30, personal: 40 });
  expect(none.counts('patient_id')).toEqual({});
});

test.each([
  [25, 2],
  [100, 2],
  [25, 1300],
  [100, 330],
])('with k = %i and %i rows each, k people are enough and one fewer is not', async (k, rows) => {
  const row = (n) => `${100 + (n % k)},all,${n % k === 0 ? 'first' : 'others'}`;
  const files = { 'events.csv': csv('patient_id,a,b', k * rows, row) };
  const { counts } = await scan(files, { MIN_CELL_COUNT: `${k}` });
  expect([counts('a'), counts('b')]).toEqual([{ all: k * rows }, {}]);
});
