import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readReport } from '../../host/report/open-report.ts';
import { parentsByName } from '../../spec/relationships/by-name.ts';
import { findRelationships } from '../../spec/relationships/find-relationships.ts';
import { relationshipsOf } from '../../spec/relationships/of-report.ts';
import { csv } from '../csv.ts';
import { needPublicData } from '../needs.ts';
import { warren } from '../warren.ts';
import { scan, unpackedText } from './scan.ts';

const data = needPublicData();

const references = (byTable) =>
  [...byTable].flatMap(([table, relationships]) =>
    relationships
      .filter(({ parent }) => parent)
      .map(
        ({ fields, parent, foundBy }) =>
          `${table} ${fields} > ${parent.table} ${parent.fields}: ${foundBy}`,
      ),
  );

test.each([
  ['patients.csv', 'Id', 'PATIENT', true],
  ['dbo.tblPatients', 'PatientID', 'patient_id', true],
  ['person', 'id', 'pat_nr', true],
  ['diagnoses', 'id', 'diagnosis_id', true],
  ['facilities', 'key', 'id_facility', true],
  ['cases', 'id', 'CASEID', true],
  ['concept', 'concept_id', 'gender_concept_id', true],
  ['providers', 'Id', 'SUPERVISINGPROVIDERID', true],
  ['encounters', 'Id', 'ENCOUNTERS', false],
  ['tests', 'id', 'latest', false],
  ['patients', 'id', 'id', false],
])('%s.%s is named by %s: %s', (table, key, name, expected) => {
  const child = { table: 'other', name };
  expect(parentsByName([{ table, name: key }, child]).has(child)).toBe(expected);
});

const VISITS = csv(
  'visit_id,patient_id',
  3000,
  (n) => `V${5000 + n},${1 + (n < 2000 ? n % 90 : 0)}`,
);

test('values reveal, confirm and refute references, and small numbers prove nothing', async () => {
  const { path, ...report } = await scan({
    'patients.csv': csv('id,age', 90, (n) => `${n + 1},${20 + (n % 50)}`),
    'visits.csv': VISITS,
    'wards.csv': csv('id', 40, (n) => `W${100 + n}`),
    // Long enough for a batch of its own.
    'labs.csv': csv(
      'xk7,ward_id,doses',
      40_000,
      (n) => `V${7999 - (n % 2500)},X${n % 30},${1 + (n % 60)}`,
    ),
  });
  expect(references(relationshipsOf(report))).toEqual([
    'labs.csv xk7 > visits.csv visit_id: values',
    'visits.csv patient_id > patients.csv id: name,values',
  ]);
  expect(report.table('wards.csv').relationships).toEqual([
    { fields: ['id'], foundBy: ['name', 'values'] },
  ]);
  expect(unpackedText(path)).not.toMatch(/V[5-7]\d{3}/);
  expect(warren(['report', path]).stdout).toContain(
    'xk7 refers to visits.csv (visit_id), by values',
  );
});

test('a reference is found in a sample of its parent', async () => {
  const report = await scan(
    { 'visits.csv': VISITS, 'labs.csv': csv('xk7', 900, (n) => `V${5000 + (n % 450)}`) },
    { ROWS_PER_TABLE: '1500' },
  );
  expect(references(relationshipsOf(report))).toEqual([
    'labs.csv xk7 > visits.csv visit_id: values',
  ]);
});

test('people are counted through references that only values or a plain name reveal', async () => {
  // The last thousand visits are all of one patient.
  const visitOf = (n) => (n < 50 ? 7999 - n : 5000 + n);
  const code = (n) => (n < 50 ? 'personal' : 'common');
  const { counts, field } = await scan({
    'visits.csv': VISITS,
    'panels.csv': csv('id,xk7,code', 100, (n) => `${n + 1},V${visitOf(n)},${code(n)}`),
    'results.csv': csv('panel_id,code', 100, (n) => `${n + 1},${code(n)}`),
  });
  expect(field('code', 'panels.csv').disclosure.counted).toBe('people, by xk7 in visits.csv');
  expect(counts('code', 'panels.csv')).toEqual({ common: 50 });
  expect(counts('code', 'results.csv')).toEqual({ common: 50 });
});

test('an amount is not taken for a visit that is numbered from 1', async () => {
  const { field } = await scan({
    'visits.csv': csv('visit_id,patient_id', 3000, (n) => `${3000 - n},P${100 + (n % 90)}`),
    'prices.csv': csv('euros', 100, (n) => `${1000 + 7 * n}`),
  });
  expect(field('euros', 'prices.csv').disclosure.counted).not.toContain('people');
});

test('a constraint outranks a name', () => {
  const table = (name, ...fields) => ({
    name,
    fields: fields.map((it) => ({ name: it, type: 'int' })),
  });
  const foreignKeys = [{ columns: ['site', 'ward_id'], table: 'beds', referenced: ['site', 'n'] }];
  const found = findRelationships(
    [table('wards', 'id'), table('stays', 'site', 'ward_id')],
    [{ fields: [] }, { fields: [], foreignKeys }],
  );
  expect(references(found)).toEqual(['stays site,ward_id > beds site,n: constraint']);
});

test.skipIf(!data)("Synthea's documented references are found, and no others", async () => {
  const parents = {
    PATIENT: 'patients',
    ENCOUNTER: 'encounters',
    ORGANIZATION: 'organizations',
    PROVIDER: 'providers',
    PAYER: 'payers',
    SECONDARY_PAYER: 'payers',
  };
  const report = await scan(join(data, 'synthea/tutorial-109/csv'));
  const expected = report.tables.flatMap(({ name, fields }) =>
    fields
      .filter((it) => parents[it.name])
      .map((it) => `${name} ${it.name} > ${parents[it.name]}.csv Id`),
  );
  const bare = (it) => references(relationshipsOf(it)).map((line) => line.split(':')[0]);
  expect(bare(report)).toEqual(expected);
  const theirs = await readReport(join(data, 'scan-reports/tutorial-synthea-2025.xlsx'));
  expect(bare(theirs)).toEqual(expect.arrayContaining(expected));
});
