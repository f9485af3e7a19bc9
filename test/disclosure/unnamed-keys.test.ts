import { expect, test } from 'vitest';
import { csv, scan } from '../scan/scan.ts';

const PEOPLE = 60;
/** Everyone has four rows, and person 7 has 40 more, with a drug that no one else takes. */
const ROWS = 4 * PEOPLE + 40;
const byDate = (row) => (row < 4 * PEOPLE ? (row * 7) % PEOPLE : 7);
const byPerson = (row) => (row < 4 * PEOPLE ? Math.floor(row / 4) : 7);
const sexOf = (person) => (person % 3 ? 'F' : 'M');
const drugs = (header, personOf, cells) =>
  csv(`day,${header},drug`, ROWS, (row) => {
    const drug = row < 4 * PEOPLE ? 'aspirin' : 'personal';
    return `2020-01-31,${cells(personOf(row), row)},${drug}`;
  });
const letters = (person) => String.fromCharCode(65 + (person % 26), 65 + person / 26);

const KEYS = [
  ['Hospital', byDate, (person) => 9000 + 37 * person],
  ['Clinic ID', byDate, (person) => `H${person}`],
  ['CRN,id', byDate, (person, row) => `${9000 + person},${row}`],
  ['Hospital,visit_id', byDate, (person, row) => `${700_000 + person},V${row >> 2}`],
  ['haige', byPerson, (person) => person + 1],
  ['code', byPerson, (person) => `P${100 + person}`],
  ['haige,sex', byDate, (person) => `${person + 1},${sexOf(person)}`],
  ['code,Geschlecht', byDate, (person) => `${9000 + 37 * person},${sexOf(person)}`],
  ['tag,sugu', byDate, (person) => `${letters(person)},${sexOf(person)}`],
];

test('a person key is found by how its values behave, whatever it is called', async () => {
  const files = KEYS.map((key, at) => [`t${at}.csv`, drugs(...key)]);
  const { counts, field } = await scan(Object.fromEntries(files));
  for (const [at, [header]] of KEYS.entries()) {
    const [key, table] = [header.split(',')[0], `t${at}.csv`];
    expect(field('drug', table).disclosure.counted, header).toBe(`records, by ${key}`);
    expect([counts('drug', table), counts(key, table)], header).toEqual([{ aspirin: 240 }, {}]);
  }
});

test('a cohort of fewer than k people lists nothing, however many rows they have', async () => {
  const row = (n) => `2020-01-31,${9000 + (n % 9)},${sexOf(n % 9)}`;
  const { counts } = await scan({ 'a.csv': csv('day,Hospital,sex', 360, row) });
  expect([counts('Hospital'), counts('sex')]).toEqual([{}, {}]);
});

const sorted = (row) => Math.floor(row / 30);
const CLASSES = [
  ['Hospital,sex', (row) => `${9000 + (row % 31)},${sexOf(row)}`],
  ['Hospital', (row) => 9000 + (row % 5)],
  ['code', (row) => 4000 + 997 * (row % 31)],
  ['code', (row) => 4000 + 997 * sorted(row)],
  ['drug_code', (row) => 4000 + sorted(row)],
  ['edad', (row) => 20 + ((row * 7) % 31)],
  ['edad,sexo', (row) => `${20 + sorted(row)},${sexOf(row)}`],
  ['age', (row) => 20 + sorted(row)],
  ['previous', (row) => (row < 100 || row % 10 ? 1 : row)],
];

test('hospitals, codes and measures that many people share stay listed', async () => {
  const files = CLASSES.map(([header, cells], at) => [
    `t${at}.csv`,
    csv(`day,${header}`, 930, (row) => `2020-01-31,${cells(row)}`),
  ]);
  const { field } = await scan(Object.fromEntries(files));
  for (const [at, [header]] of CLASSES.entries()) {
    const { disclosure, values } = field(header.split(',')[0], `t${at}.csv`);
    expect([disclosure.counted, values.length > 0], header).toEqual(['rows', true]);
  }
});
