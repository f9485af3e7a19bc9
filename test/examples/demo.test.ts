import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { makeClinic } from '../../examples/clinic/generate/clinic.ts';
import { readReport } from '../../host/report/open-report.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { readCsv } from '../csv.ts';
import { commandsLike, wordsOf } from '../docs/pages.ts';
import { inDatabase } from '../load/load-files.ts';
import { unpackedText } from '../scan/scan.ts';
import { suiteFolder } from '../scratch-folder.ts';

// The clinic before any fault was planted: what a right load holds.
const sound = makeClinic();
const checkout = suiteFolder();
const result = (name) => join(checkout, 'out/demo', name);
const loaded = (table) => readCsv(result(`cdm/${table}.csv`));
let printed;

beforeAll(() => {
  for (const name of ['package.json', 'node_modules', 'examples']) {
    symlinkSync(resolve(name), join(checkout, name));
  }
  const [npm, ...args] = wordsOf(commandsLike('README.md', /^npm run demo/)[0]);
  // The script before it would install and build.
  const options = { cwd: checkout, stdio: 'pipe' };
  printed = execFileSync(npm, [...args, '--ignore-scripts', '--offline'], options).toString();
});

const isoOf = (dayFirst) => dayFirst.slice(0, 10).split('/').reverse().join('-');

test('it says where each result is', () => {
  const paths = printed.match(/\S+out.demo.\S+$/gm);
  expect(paths).toEqual(expect.arrayContaining([expect.stringMatching(/etl\.docx$/)]));
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});

test('every patient becomes a person, whatever the spelling of their sex', () => {
  const GENDERS = { f: '8532', m: '8507' };
  expect(
    loaded('person').map((row) => [
      row.person_source_value,
      row.gender_concept_id,
      row.year_of_birth,
    ]),
  ).toEqual(
    sound.patients.map(({ patient_no, sex, birth_date }) => [
      patient_no,
      GENDERS[sex[0]?.toLowerCase()] ?? '0',
      birth_date.slice(6),
    ]),
  );
});

test('every sound visit is loaded for its own patient, with its dates read day first', () => {
  const patientOf = new Map(
    loaded('person').map((row) => [row.person_id, row.person_source_value]),
  );
  expect(
    loaded('visit_occurrence').map((row) => [patientOf.get(row.person_id), row.visit_end_date]),
  ).toEqual(
    sound.visits.map((visit) => [
      visit.patient_no,
      isoOf(visit.discharge_date || visit.visit_date),
    ]),
  );
});

test('results keep their decimals and units, and only the two faulty rows are rejected', () => {
  expect(
    loaded('measurement').map((row) => [Number(row.value_as_number), row.unit_source_value]),
  ).toEqual(sound.labResults.map((row) => [Number(row.result.replace(',', '.')), row.unit]));
  expect(loaded('drug_exposure')).toHaveLength(sound.prescriptions.length);
  expect(loaded('_warren/rejects')).toHaveLength(2);
});

test('diagnoses go to the table of their domain, and one without a concept stays a condition', () => {
  const smokers = sound.diagnoses.filter((row) => row.description === 'Smoking');
  expect(smokers.length).toBeGreaterThan(0);
  expect(loaded('observation').map((row) => row.observation_date)).toEqual(
    smokers.map((row) => row.diagnosed_on),
  );
  const conditions = loaded('condition_occurrence');
  const unmapped = conditions.filter((row) => row.condition_concept_id === '0');
  expect(new Set(unmapped.map((row) => row.condition_source_value))).toEqual(new Set(['E75.2']));
  expect(conditions.length - unmapped.length).toBe(sound.diagnoses.length - smokers.length);
});

test('its cases and the checks after its load pass, and it prints no rare code', () => {
  expect(printed).toMatch(/^\d+ passed\. /m);
  expect(printed).toMatch(/^\d+ checks: all passed$/m);
  expect(printed).not.toMatch(/E75\.2|Fabry/);
});

test('its SQL runs on its source files, and gives the tables that it loaded', async () => {
  const database = join(checkout, 'cdm.duckdb');
  const setFolders = ['source', 'vocabulary']
    .map((name) => `set variable ${name}_folder = ${quoteLiteral(result(name))};`)
    .join('');
  for (const script of readdirSync(result('sql')).sort()) {
    await inDatabase(database, setFolders + readFileSync(result(`sql/${script}`), 'utf8'));
  }
  const files = readdirSync(result('cdm')).filter((name) => name.endsWith('.csv'));
  expect(files).toContain('measurement.csv');
  for (const table of files.map((name) => name.replace('.csv', ''))) {
    const asText = `select coalesce(cast(columns(*) as varchar), '') from ${table}`;
    expect(await inDatabase(database, asText)).toEqual(loaded(table));
  }
});

test.each(['ScanReport.xlsx', 'etl.docx'])('%s shows common codes, and nobody', (name) => {
  const text = unpackedText(result(name));
  expect(text).toContain('Hypertension');
  const secrets = sound.patients.flatMap((patient) => [
    patient.patient_no,
    patient.family_name,
    patient.national_no,
    patient.street_address,
  ]);
  expect([...secrets, 'E75.2', 'Fabry'].filter((secret) => text.includes(secret))).toEqual([]);
});

test('the spec describes the source as the scan finds it, and checks clean', async () => {
  const structure = (tables) =>
    Object.fromEntries(
      tables.map(({ name, fields }) => [
        name,
        fields.map((field) => [field.name, field.type, field.format]),
      ]),
    );
  const { source } = parseSpec(readFileSync(result('spec.yaml'), 'utf8'));
  const { tables } = await readReport(result('ScanReport.xlsx'));
  expect(structure(source)).toEqual(structure(tables));
  expect(printed).toContain('Errors: 0. To do: 0. Warnings: 0.');
});
