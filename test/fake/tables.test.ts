import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { fakeIntoFolder } from '../../host/fake/into-folder.ts';
import { readReport } from '../../host/report/open-report.ts';
import { fakeTables } from '../../scanner/fake/fake-tables.ts';
import { screenReport } from '../../spec/disclosure/screen-report.ts';
import { needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';

const data = needPublicData();
const OPTIONS = { rows: 2000, seed: 1, isUniform: false, isPlain: false };

const table = (name, fields, more = {}) => ({
  name,
  rows: 1000,
  rowsChecked: 1000,
  fields,
  ...more,
});
const field = (name, type, counts = {}, more = {}) => ({
  name,
  type,
  values: Object.entries(counts).map(([value, count]) => ({ value, count })),
  listedAs: 'values',
  truncated: true,
  ...more,
});
const withheld = (reason, ...shapes) => ({ disclosure: { decision: 'withheld', reason, shapes } });

function fake(tables, options = {}) {
  const made = fakeTables(screenReport({ tables, settings: {} }), { ...OPTIONS, ...options });
  const rowsOf = ({ rows, columns }) =>
    Array.from({ length: rows }, (_, row) =>
      Object.fromEntries(columns.map(({ name, cell }) => [name, cell(row)])),
    );
  return Object.fromEntries(made.map((it) => [it.name, rowsOf(it)]));
}
const valuesOf = (rows, name) => rows.map((row) => row[name]);
const shareOf = (rows, name, value) =>
  rows.filter((row) => row[name] === value).length / rows.length;

test('values come by frequency or uniformly, with the real share of empty ones', () => {
  const tables = [
    table('t', [field('sex', 'VARCHAR', { F: 600, M: 200, '': 200 }, { fractionEmpty: 0.2 })]),
  ];
  const shares = (options) =>
    ['F', 'M', ''].map((it) => shareOf(fake(tables, options).t, 'sex', it));
  const near = (...expected) => expected.map((share) => expect.closeTo(share, 1));
  expect(shares({})).toEqual(near(0.6, 0.2, 0.2));
  expect(shares({ isUniform: true })).toEqual(near(0.4, 0.4, 0.2));
});

test("a value that another tool's report lists for few rows is not used", () => {
  const { t } = fake([table('t', [field('disease', 'VARCHAR', { flu: 990, kuru: 10 })])]);
  expect(new Set(valuesOf(t, 'disease'))).toEqual(new Set(['flu']));
});

test.each([
  ['DATE', { format: 'DD/MM/YYYY' }, /^[0-3]\d\/[01]\d\/20\d\d$/],
  ['DATE', { format: 'DD-MON-YY' }, /^[0-3]\d-[A-Z][a-z]{2}-\d\d$/],
  ['DATETIME', { format: 'MM/DD/YYYY HH:MI:SS AM' }, /^\S{10} (0[1-9]|1[012]):\d\d:\d\d [AP]M$/],
  ['DATETIME', { format: 'YYYY-MM-DDTHH:MI:SS', maxLength: 20 }, /^[\d-]{10}T[\d:]{8}Z$/],
  ['DATETIME', { format: 'DD-MON-YY HH.MI.SS AM' }, /^\S{9} (0[1-9]|1[012])\.\d\d\.\d\d [AP]M$/],
  ['datetime2', {}, /^[\d-]{10} [\d:]{8}$/],
  ['REAL', { format: 'decimal comma', maxLength: 5 }, /^\d{1,2},\d\d$/],
  ['tinyint', { maxLength: 3 }, /^(\d\d?|1[01]\d|12[0-7])$/],
  ['time', {}, /^[\d:]{8}$/],
  ['EMPTY', { fractionEmpty: 1 }, /^$/],
  ['VARCHAR', withheld('National id, judged by its name.', '999-99-9999'), /^\d{3}-\d\d-\d{4}$/],
  [
    'VARCHAR',
    withheld('Email address, judged by its values.', 'aaa@aa.aa'),
    /^[a-z.]+@example\.org$/,
  ],
])('%s with %j keeps its form', (type, facts, pattern) => {
  const { t } = fake([table('t', [field('x', type, {}, facts)])]);
  expect(valuesOf(t, 'x').filter((value) => !pattern.test(value))).toEqual([]);
});

test('numbers lie as the histogram says', () => {
  const facts = {
    disclosure: { decision: 'none listed', reason: '', shapes: [] },
    statistics: { min: { value: -10 }, max: { value: 500 } },
    histogram: [
      { to: 0, count: 900 },
      { from: 0, count: 100 },
    ],
  };
  const numbers = valuesOf(fake([table('t', [field('x', 'REAL', {}, facts)])]).t, 'x').map(Number);
  expect(numbers.filter((it) => !(it >= -10 && it <= 500))).toEqual([]);
  expect(numbers.filter((it) => it < 0).length / 2000).toBeCloseTo(0.9, 1);
});

test('a key stays unique where its shape has too little room, and keeps the codes that are listed', () => {
  const { drugs, orders } = fake(
    [
      table('drugs', [field('drug_code', 'VARCHAR', {}, { uniqueCount: 1000, maxLength: 2 })]),
      table('orders', [field('drug_code', 'VARCHAR', { 770: 700, A7: 300 }, { uniqueCount: 2 })]),
    ],
    { rows: 1000 },
  );
  const codes = new Set(valuesOf(drugs, 'drug_code'));
  expect(codes.size).toBe(1000);
  expect([codes.has('770'), codes.has('A7')]).toEqual([true, true]);
  expect(shareOf(orders, 'drug_code', '770')).toBeCloseTo(0.7, 1);
});

test('events follow the birth of their own person, and ends their starts', () => {
  const early = Object.fromEntries(
    [1950, 1960, 1970, 1980, 1990].map((year) => [`${year}-06-01`, 200]),
  );
  const { person, stay } = fake([
    table('person', [field('person_id', 'int'), field('dob', 'date')]),
    table('stay', [
      field('person_id', 'int'),
      field('DISCHARGEDATE', 'date', { '9999-12-31': 100 }),
      field('ADMISSIONDATE', 'date', early),
      field('admission_datetime', 'timestamp'),
      field('drawn', 'date', early),
    ]),
  ]);
  const births = new Map(person.map((row) => [row.person_id, row.dob]));
  const isSound = (row) =>
    births.get(row.person_id) < row.drawn &&
    row.admission_datetime.startsWith(row.ADMISSIONDATE) &&
    row.ADMISSIONDATE <= row.DISCHARGEDATE;
  expect(stay.filter((row) => !isSound(row))).toEqual([]);
  expect(shareOf(stay, 'DISCHARGEDATE', '9999-12-31')).toBeCloseTo(0.1, 1);
});

test('person numbers join although no table lists the people', () => {
  const number = field('patient_id', 'VARCHAR', {}, { uniqueCount: 20, maxLength: 8 });
  const { a, b } = fake([table('a', [number, field('dob', 'DATE')]), table('b', [number])]);
  expect(new Set(valuesOf(b, 'patient_id'))).toEqual(new Set(valuesOf(a, 'patient_id')));
  expect(new Set(a.map((row) => row.patient_id + row.dob)).size).toBe(40);
});

test('recorded keys hold: of several fields, one to one, and in a circle', () => {
  const refers = (fields, parent, keys) => ({ fields, parent: { table: parent, fields: keys } });
  const ints = (...names) => names.map((name) => field(name, 'int'));
  const { head, line, extra } = fake(
    [
      table('head', ints('site', 'n', 'last'), {
        rows: 50,
        relationships: [{ fields: ['site', 'n'] }, refers(['last'], 'line', ['k'])],
      }),
      table('line', ints('k', 's', 'm'), {
        relationships: [refers(['s', 'm'], 'head', ['site', 'n'])],
      }),
      table('extra', ints('of'), {
        rows: 5000,
        relationships: [{ fields: ['of'] }, refers(['of'], 'line', ['k'])],
      }),
    ],
    { rows: undefined },
  );
  const heads = new Set(head.map((row) => `${row.site} ${row.n}`));
  expect(heads.size).toBe(50);
  expect(line.filter((row) => !heads.has(`${row.s} ${row.m}`))).toEqual([]);
  expect(valuesOf(line, 'k')).toEqual(expect.arrayContaining(valuesOf(head, 'last')));
  expect(valuesOf(extra, 'of').sort()).toEqual(valuesOf(line, 'k').sort());
});

test.skipIf(!data)(
  'every public report gives cells of the kind and length that it announces',
  async () => {
    const FORMS = {
      integer: /^[+-]?\d{1,18}$/,
      decimal: /^[+-]?\d*\.?\d*$/,
      date: /^\d{4}-\d\d-\d\d$/,
      datetime: /^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/,
      text: /^(?!.*(NaN|undefined|List truncated))/,
    };
    const folder = join(data, 'scan-reports');
    const faults = new Set();
    for (const file of readdirSync(folder).filter((name) => name.endsWith('.xlsx'))) {
      const report = screenReport(await readReport(join(folder, file)));
      for (const { name, rows, columns } of fakeTables(report, {
        ...OPTIONS,
        rows: 50,
        isPlain: true,
      })) {
        for (const { cell, kind, length, name: column } of columns) {
          const cells = Array.from({ length: rows }, (_, row) => cell(row)).filter(Boolean);
          const wrong = cells.find((text) => !FORMS[kind].test(text) || text.length > length);
          if (wrong) faults.add(`${file} ${name}.${column}: ${wrong}`);
        }
      }
    }
    expect([...faults]).toEqual([]);
  },
);

test('the files hold exactly the cells, and stay in their folder', async () => {
  const awkward = { 'Müller 😀': 300, 'a,"b"\nc': 300, ' x ': 200, ['long '.repeat(400)]: 100 };
  const gaps = { fractionEmpty: 0.1 };
  const tables = [
    table('../up', [
      field('a,b', 'VARCHAR', awkward, gaps),
      field('n', 'REAL', { '1,5': 500 }, { format: 'decimal comma' }),
    ]),
    table('lone.csv.gz', [field('v', 'VARCHAR', {}, { ...gaps, uniqueCount: 300 })]),
  ];
  const folder = scratchFolder();
  const made = fakeTables(screenReport({ tables, settings: {} }), OPTIONS);
  expect(
    await fakeIntoFolder(
      made,
      folder,
      () => ',',
      () => {},
    ),
  ).toEqual(['_._up.csv', 'lone.csv.gz']);
  const parsed = (bytes) =>
    Papa.parse(bytes.toString().slice(0, -1), { header: true, delimiter: ',', newline: '\n' }).data;
  expect(parsed(readFileSync(join(folder, '_._up.csv')))).toEqual(fake(tables)['../up']);
  expect(parsed(gunzipSync(readFileSync(join(folder, 'lone.csv.gz'))))).toEqual(
    fake(tables)['lone.csv.gz'],
  );
});

test.each([
  ['INT', 990, 1980],
  ['VARCHAR', 600, 600],
])(
  'a number of type %s with %i values in 1,000 rows gets %i in 2,000',
  (type, uniqueCount, expected) => {
    const { t } = fake([table('t', [field('batch_no', type, {}, { uniqueCount, maxLength: 9 })])]);
    expect(new Set(valuesOf(t, 'batch_no')).size).toBe(expected);
  },
);

test('a stay in German has a time of day, and ends after it starts', () => {
  const fields = [
    field('Aufnahmedatum', 'DATE'),
    field('Aufnahmezeit', 'VARCHAR', {}, { maxLength: 5 }),
    field('Entlassdatum', 'DATE'),
  ];
  const { t } = fake([table('t', fields)], { rows: 100 });
  for (const row of t) {
    expect(row.Aufnahmezeit).toMatch(/^([01]\d|2[0-3]):[0-5]\d$/);
    expect(row.Entlassdatum >= row.Aufnahmedatum).toBe(true);
  }
});
