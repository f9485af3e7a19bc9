import { expect, test } from 'vitest';
import { csv } from '../csv.ts';
import { scan } from '../scan/scan.ts';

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

/** Sorted by person, as exports are. Each of 60 people has 40 rows, and the first has a rare code. */
const sortedBy = (header, cells) =>
  csv(
    `${header},code`,
    2400,
    (n) => `${cells(Math.floor(n / 40), n)},${n < 40 ? 'rare' : 'common'}`,
  );

test.each([
  ['id,patient', (person, row) => `${row},${person + 1}`, 'patient'],
  ['patient_identifier_id,patient_id', (person, row) => `${row},${person}`, 'patient_id'],
  ['member_id_suffix,member_id', (person) => `0${person % 2},${person}`, 'member_id'],
  [
    'n,patient_id',
    (person, row) => `${row},${person > 0 && person < 3 ? '' : person}`,
    'patient_id',
  ],
  ['mrn,patient_id', (person) => `${person},`, 'mrn'],
  ['record_id', (person) => person, 'record_id'],
  ['id,study_id', (person, row) => `${row},S-${100 + person}`, 'study_id'],
  ['a,b', (person, row) => `R${100_000 + row},H${100_000 + person}`, 'b'],
  ['xyz', (person) => 1000 + 7 * person, 'xyz'],
  ['id,payer_ref,who_ref', (person, row) => `${row},${10 + (row % 12)},${person}`, 'who_ref'],
])('the key among %s is found in a sorted table', async (header, cells, key) => {
  const { counts, field } = await scan({ 'a.csv': sortedBy(header, cells) });
  expect(field('code').disclosure.counted).toMatch(new RegExp(`by ${key}$`));
  expect([Object.keys(counts('code')), counts(key)]).toEqual([['common'], {}]);
});

test('a key that is blank in the first rows still counts', async () => {
  const text = sortedBy('n,patient_id', (person, row) => `${row},${person < 3 ? '' : person}`);
  expect((await scan({ 'a.csv': text })).counts('code')).toEqual({ common: 2360 });
});

test.each([
  ['obs_id', 'obs.csv', 'obs_id,person_id'],
  ['contact_id', 'contacts.csv', 'contact_id,patient_id'],
  ['VisitNo', 'visits.csv', 'id,patient_id'],
  ['document_id', 'documents.csv', 'id,patient_id'],
  ['LabResultID', 'lab_results.csv', 'Id,MRN'],
])('%s leads to the people of %s', async (key, parent, header) => {
  const { counts } = await scan({
    'a.csv': sortedBy(key, (_, row) => row),
    [parent]: sortedBy(header, (person, row) => `${row},${person}`),
  });
  expect(counts('code')).toEqual({ common: 2360 });
});

test.each([
  ['.0', (row) => `${5000 + row}.0`],
  ['leading zeros', (row) => `000${5000 + row}`],
])('a key leads to its parent where only one table has it with %s', async (_, spell) => {
  const { counts } = await scan({
    'a.csv': sortedBy('visit_id', (_, row) => spell(row)),
    'visits.csv': sortedBy('visit_id,patient_id', (person, row) => `${5000 + row},${person}`),
  });
  expect(counts('code')).toEqual({ common: 2360 });
});

test('a file without a header lists neither its ids nor one person’s values', async () => {
  const text = sortedBy('', (person) => `P${100_000 + person},2020-01-31`).replace(/.*\n/, '');
  const { counts } = await scan({ 'a.csv': text });
  expect([counts('column_1'), counts('column_3')]).toEqual([{}, { common: 2360 }]);
});

test.each([
  ['numbers of any length that come first', 'haige', (person) => 990 + person],
  ['birth dates', 'sünniaeg', (person) => `17.03.${1940 + person}`],
])('under a name that is not known, %s tell people apart', async (_, key, idOf) => {
  const { counts } = await scan({ 'a.csv': longitudinal(key, idOf) });
  expect([counts('code'), counts(key)]).toEqual([{ common: 30 }, {}]);
});

test('in a table with no id, long numbers that repeat tell people apart wherever they stand', async () => {
  const person = (n) => (n < 90 ? n % 30 : 0);
  const { counts } = await scan({
    'a.csv': csv(
      'day,CRN,year,code',
      130,
      (n) => `2020-01-31,${9990 + person(n)},${1980 + (n % 26)},${n < 90 ? 'common' : 'personal'}`,
    ),
  });
  expect([counts('code'), counts('CRN')]).toEqual([{ common: 90 }, {}]);
});
