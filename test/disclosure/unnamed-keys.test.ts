import { expect, test } from 'vitest';
import { csv } from '../csv.ts';
import { scan } from '../scan/scan.ts';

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
const spelled = (sex, row) => (row < 130 ? sex : { F: 'Female', M: 'Male' }[sex]);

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
  ['Hospital', byDate, (person) => 201_900_001 + person],
  ['Hospital', byDate, (person) => `${9000 + person}.0`],
  ['Hospital', byDate, (person) => `KEN-NRB-${100 + person}`],
  ['Hospital', byDate, (person) => `${700_000 + person}${letters(person)[0]}`],
  ['Hospital', byDate, (person) => `0${person % 6}-${100 + person}`],
  ['Hospital', byDate, (person) => (0xa1b2c3d4 + person * 7_654_321).toString(16)],
  ['Hospital', byDate, (person) => `${100 + person}/19`],
  ['Hospital', byDate, (person) => `10-${20 + person}-${99 - person}`],
  ['Hospital,sex', byDate, (person, row) => `${person + 1},${row < 130 ? sexOf(person) : 'NA'}`],
  ['Hospital,sex', byDate, (person, row) => `${person + 1},${spelled(sexOf(person), row)}`],
  ['Kennung,sex', byDate, (person, row) => `${700_000 + person},${row % 7 ? sexOf(person) : 0}`],
  ['Hospital,sex', byDate, (person) => `${9000 + person},`],
  ['Hospital,visit_id', byDate, (person, row) => `${9000 + person},V${100 + (row % 120)}`],
  ['haige,Analyt', byDate, (person, row) => `${9000 + person},${4001 + (row % 29)}`],
  ['haige,vanus', byPerson, (person) => `${person + 1},${20 + ((person * 7) % 31)}`],
  ['kund_id,varunr', byDate, (person, row) => `${9000 + person},${4001 + (row % 29)}`],
  ['Kennung,PZN', byDate, (person, row) => `${700_000 + person},${4_000_001 + (row % 29)}`],
];

test('a person key is found by how its values behave, whatever it is called', async () => {
  const files = KEYS.map((key, at) => [`t${at}.csv`, drugs(...key)]);
  const { counts, field } = await scan(Object.fromEntries(files));
  for (const [at, [header]] of KEYS.entries()) {
    const [key, table] = [header.split(',')[0], `t${at}.csv`];
    expect.soft(field('drug', table).disclosure.counted, table).toBe(`records, by ${key}`);
    expect.soft([counts('drug', table), counts(key, table)], table).toEqual([{ aspirin: 240 }, {}]);
  }
});

/** 130 people, of whom person 7 has as many rows again as all others together, and one drug. */
const ofMany = (header, cells) =>
  csv(`${header},drug`, 6240, (row) => {
    const visit = row >> 1;
    const [person, drug] = visit < 1560 ? [(visit * 7) % 130, 'aspirin'] : [7, 'personal'];
    return `${cells(person, visit, row)},${drug}`;
  });
const ANSWERS = [...'abcdefghijklmnopqrstuvwxyz'].map((letter) => `q${letter}`);
const answers = (row) => ANSWERS.map((_, at) => (row * 7 + at) % 101);

test.each([
  ['counts from one', 'day,haige', (person) => `2020-01-31,${person + 1}`],
  ['follows a claim', 'claim_id,haige', (person, visit) => `C${1000 + visit},${9000 + person}`],
  [
    'follows many answers',
    `${ANSWERS},haige,sex`,
    (person, _, row) => `${answers(row)},${2 * person},${sexOf(person)}`,
  ],
  [
    "follows a test's, which counts from one",
    'day,analüüs,haige',
    (person, _, row) => `2020-01-31,${1 + (row % 127)},${9000 + person}`,
  ],
  [
    "counts from one, and follows a visit's and a test's",
    'visit_id,analüüs,haige',
    (person, visit, row) => `V${1000 + visit},${1 + (row % 127)},${person + 1}`,
  ],
  [
    "stands between a visit's and a doctor's",
    'visit_id,haige,arst',
    (person, visit) => `V${1000 + visit},${person + 1},${1 + (visit % 127)}`,
  ],
  [
    "is long, and stands between a visit's and a doctor's",
    'visit_id,haige,arst',
    (person, visit) => `V${1000 + visit},${9000 + person},${4001 + (visit % 127)}`,
  ],
])("a person's number that %s is the key", async (_, header, cells) => {
  const { counts, field } = await scan({ 'a.csv': ofMany(header, cells) });
  expect(field('drug').disclosure.counted).toBe('records, by haige');
  expect([counts('haige'), counts('drug')]).toEqual([{}, { aspirin: 3120 }]);
});

const NINE = [
  ['day,Hospital', (person) => `2020-01-31,${9000 + person}`],
  ['day,code', (person) => `2020-01-31,${person + 1}`],
  ['visit_id,study_id', (person, row) => `V${1000 + (row % 90)},${person + 1}`],
];

test('a cohort of fewer than k people lists nothing, however many rows they have', async () => {
  const files = NINE.map(([header, cells], at) => [
    `t${at}.csv`,
    csv(`${header},sex`, 360, (row) => `${cells(row % 9, row)},${sexOf(row % 9)}`),
  ]);
  const { tables } = await scan(Object.fromEntries(files));
  const listed = tables.map(({ fields }) => fields.flatMap(({ values }) => values));
  expect(listed).toEqual([[], [], []]);
});

test('a frequent attender is one person, although all others come once', async () => {
  const row = (n) => `2020-01-31,${n < 2000 ? `${1000 + n},fall` : '1007,personal'}`;
  const { counts } = await scan({ 'a.csv': csv('day,Hospital,reason', 2030, row) });
  expect([counts('Hospital'), counts('reason')]).toEqual([{}, { fall: 2000 }]);
});

test('a leading code with one prefix is a pseudonym', async () => {
  const row = (n) => `P${100 + byDate(n)},${n < 4 * PEOPLE ? 'aspirin' : 'personal'}`;
  const { counts } = await scan({ 'a.csv': csv('code,drug', ROWS, row) });
  expect([counts('code'), counts('drug')]).toEqual([{}, { aspirin: 240 }]);
});

test('a person with many visits is one, although the number of the visit comes first', async () => {
  const row = (n) => `${500_000 + n},${9000 + byDate(n)},${n < 4 * PEOPLE ? 'Hb' : 'personal'}`;
  const { counts } = await scan({ 'a.csv': csv('Prov,haige,test', 2 * ROWS, (n) => row(n >> 1)) });
  expect([counts('haige'), counts('test')]).toEqual([{}, { Hb: 480 }]);
});

test("a hospital's long number that men and women share does not empty the report", async () => {
  const row = (n) => `${260_100_001 + 977 * (n % 11)},${sexOf(n)}`;
  const { counts } = await scan({ 'a.csv': csv('IK,sex', 300, row) });
  expect(counts('sex')).toEqual({ F: 200, M: 100 });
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
  ['salary', (row) => 20_000 + 1000 * ((row * 7) % 31)],
  ['Alter', (row) => 20 + sorted(row)],
  ['Woche', (row) => 202_001 + ((row * 7) % 31)],
  ['antal', (row) => (row < 600 ? 1 + (row % 130) : row % 5)],
  ['PLT', (row) => (row < 200 ? 1 + 3 * row : 150 + (row % 20))],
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
