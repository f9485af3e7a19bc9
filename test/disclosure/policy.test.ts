import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { measureSource } from '../../host/scan/measure-source.ts';
import { previewReport } from '../../host/scan/write-report.ts';
import { screenReport } from '../../spec/disclosure/screen-report.ts';
import { csv } from '../csv.ts';
import { scan, unpackedText } from '../scan/scan.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

const PLANTED = {
  surname: 'Quuxley',
  dob: '1961-04-02',
  x1: '123-45-6789',
  x2: 'zork@example.org',
  x3: '12 Blipton Street',
  zip: '07654',
  lat: '40.59685',
  provider_id: '77881',
  note: 'Zorkine was restless overnight',
};
const MIXED = ['none', 'refused', 'unknown', 'call 555-010-0199'];
const EVENTS = csv(
  `patient_id,${Object.keys(PLANTED)},contact_info,drug_name,weight`,
  400,
  (n) =>
    `${900_100 + (n % 100)},${Object.values(PLANTED)},${MIXED[Math.floor(n / 100)]},` +
    (n % 100 === 0 ? 'Rarezumab,987.65' : `Aspirin,${60 + (n % 37)}.5`),
);
const FILES = { 'events.csv': EVENTS };

test('identifiers that everyone shares, and values of one person, are in no output', () => {
  const cwd = scratchFolder({ 'data/events.csv': `${EVENTS}900100,Shortrow\n` });
  const outputs = [
    warren(['scan', 'data', '--calculate-numeric-stats'], { cwd }),
    warren(['report', 'ScanReport.xlsx', '--json'], { cwd }),
    warren(['new', 'ScanReport.xlsx', '--out', 'spec.yaml'], { cwd }),
    warren(['check', 'spec.yaml'], { cwd }),
    warren(['generate', 'spec.yaml', '--format', 'word', '--out', 'etl.docx'], { cwd }),
  ];
  const text = [
    ...outputs.flatMap(({ stdout, stderr }) => [stdout, stderr]),
    ...['ScanReport.xlsx', 'etl.docx'].map((name) => unpackedText(join(cwd, name))),
    readFileSync(join(cwd, 'spec.yaml'), 'utf8'),
  ].join('\n');
  const secrets = [
    ...Object.values(PLANTED),
    'orkine',
    '555-010',
    'Rarezumab',
    '987.65',
    '900100',
    'Shortrow',
  ];
  expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
  expect(unpackedText(join(cwd, 'etl.docx'))).toContain('Aspirin');
});

test('a withheld field keeps its type and counts, and shows its shape', async () => {
  const { field, counts } = await scan(FILES, { CALCULATE_NUMERIC_STATS: 'yes' });
  expect(field('x1')).toMatchObject({
    type: 'VARCHAR',
    maxLength: 11,
    uniqueCount: 1,
    values: [],
    truncated: true,
    disclosure: {
      decision: 'withheld',
      reason: 'National id, judged by its values.',
      shapes: ['999-99-9999'],
    },
  });
  expect(field('dob')).toMatchObject({ type: 'DATE', statistics: undefined });
  expect(counts('contact_info')).toEqual({ none: 100, refused: 100, unknown: 100 });
  expect(field('contact_info').disclosure.reason).toContain('look like identifiers');
});

test('a shape that few people share is not shown', async () => {
  const text = csv('patient_id,ssn', 300, (n) => (n < 40 ? `${100 + n},${1e8 + n}` : '100,ab/1'));
  expect((await scan({ 'a.csv': text })).field('ssn').disclosure.shapes).toEqual(['999999999']);
});

test('revealing lifts the rule on identifiers, but not the minimum cell count', async () => {
  const { counts, field } = await scan(FILES, { REVEAL_FIELDS: '*', WITHHOLD_FIELDS: 'events.X*' });
  expect(counts('surname')).toEqual({ Quuxley: 400 });
  expect([counts('patient_id'), counts('x1')]).toEqual([{}, {}]);
  expect(counts('drug_name')).toEqual({ Aspirin: 396 });
  expect(field('note').listedAs).toBe('words');
  expect(counts('note')).toEqual({ zorkine: 100, was: 100, restless: 100, overnight: 100 });
});

test('a public table has no threshold, but its people stay withheld', async () => {
  const files = {
    'lookup.csv': 'id,name,email\n1,Aspirin,a@example.org\n',
    'other.csv': 'code\nx\n',
  };
  const { counts, warnings } = await scan(files, { PUBLIC_TABLES: 'lookup, lokup' });
  expect([counts('id'), counts('name'), counts('email')]).toEqual([{ 1: 1 }, { Aspirin: 1 }, {}]);
  expect(counts('code', 'other.csv')).toEqual({});
  expect(warnings).toEqual(['PUBLIC_TABLES: no table matches "lokup".']);
});

test('ROUND_COUNTS_TO rounds every count and fraction', async () => {
  const text = csv('n,sex', 103, (n) => `${n},${['', 'F', 'M'][Number(n > 1) + Number(n > 57)]}`);
  const { tables, field, counts } = await scan({ 'a.csv': text }, { ROUND_COUNTS_TO: '10' });
  expect(tables[0]).toMatchObject({ rows: 100, rowsChecked: 100 });
  expect(counts('sex')).toEqual({ F: 60, M: 50 });
  expect(field('sex').fractionEmpty).toBe(0);
  expect(field('n').uniqueCount).toBe(100);
});

test('withholding and revealing in a preview gives what a new scan would', async () => {
  const folder = scratchFolder(FILES);
  const values = { WORKING_FOLDER: folder, CALCULATE_NUMERIC_STATS: 'yes' };
  const changed = { ...values, REVEAL_FIELDS: 'note, lat', WITHHOLD_FIELDS: 'weight' };
  const preview = previewReport(await measureSource(values, () => {}), changed);
  expect(preview.tables).toEqual((await scan(folder, changed)).report.tables);
});

test("another tool's report is screened by the same rules", () => {
  const field = (name, ...values) => ({
    name,
    type: 'text',
    listedAs: 'values',
    truncated: false,
    statistics: { max: { value: 9 } },
    values: values.map(([value, count]) => ({ value, count })),
  });
  const fields = [
    field('last_name', ['Quuxley', 400]),
    field('drug', ['Aspirin', 400], ['a@example.org', 90], ['Statin', 30], ['Rarezumab', 5]),
  ];
  const [table] = screenReport({
    settings: { minCellCount: '5' },
    tables: [{ name: 't', fields }],
  }).tables;
  expect(table.fields.map(({ values }) => values.map(({ value }) => value))).toEqual([
    [],
    ['Aspirin', 'Statin'],
  ]);
  expect(table.fields[1].statistics).toBeUndefined();
});
