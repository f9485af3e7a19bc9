import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { csv, readCsv } from '../csv.ts';
import { needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { warren } from '../warren.ts';

test('suggest --json gives up to five candidates from names alone, and writes nothing', () => {
  const table = (name, fields) => ({ name, fields: fields.split(' ').map((name) => ({ name })) });
  const spec = specText({
    mappings: [{ from: 'people', to: 'person', fields: { person_source_value: 'id' } }],
    source: [table('people', 'id dob'), table('rx', 'patid ndc fill_dt')],
  });
  const cwd = scratchFolder({ 'spec.yaml': spec });
  const { fields, tables } = JSON.parse(warren(['suggest', 'spec.yaml', '--json'], { cwd }).stdout);
  expect(fields.map(({ sourceField }) => sourceField)).toEqual(Array(5).fill('dob'));
  expect(fields[0]).toMatchObject({
    sourceTable: 'people',
    targetTable: 'person',
    targetField: 'year_of_birth',
    rule: 'year(dob)',
  });
  expect(fields.map(({ score }) => score)).toEqual(
    fields.map(({ score }) => score).sort((a, b) => b - a),
  );
  expect(tables[0]).toMatchObject({ sourceTable: 'rx', targetTable: 'drug_exposure' });
  expect(readFileSync(join(cwd, 'spec.yaml'), 'utf8')).toBe(spec);
});

test('the first draft takes no placeholder for a date of death', () => {
  const died = ['', '9999-12-31', '1900-01-01', '2020-05-17'];
  const patients = csv(
    'patient_id,sex,birth_date,death_date',
    60,
    (n) => `P${100 + n},${'FM'[n % 2]},1950-03-17,${died[n % 4]}`,
  );
  const cwd = scratchFolder({ 'patients.csv': patients });
  warren(['scan', 'patients.csv'], { cwd });
  warren(['new', 'ScanReport.xlsx', '--out', 'spec.yaml'], { cwd });
  warren(['suggest', 'spec.yaml', '--apply'], { cwd });
  warren(['run', 'spec.yaml', '--source', 'patients.csv', '--out', 'cdm'], { cwd });
  const deaths = readCsv(join(cwd, 'cdm/death.csv'));
  expect(deaths.map(({ death_date }) => death_date)).toEqual(Array(15).fill('2020-05-17'));
});

const data = needPublicData();

describe.skipIf(!data)('from the Synthea report alone', () => {
  test('new, suggest --apply and run load people, visits and conditions', async () => {
    const cwd = scratchFolder();
    const synthea = join(data, 'synthea/tutorial-109');
    const run = (...args) => expect(warren(args, { cwd })).toMatchObject({ status: 0 });
    const rows = (out, table) => readCsv(join(cwd, out, `${table}.csv`));
    const source = (table) => readCsv(join(synthea, `csv/${table}.csv`)).length;
    run('new', join(data, 'scan-reports/tutorial-synthea-2025.xlsx'), '--out', 'spec.yaml');
    run('suggest', 'spec.yaml', '--apply');

    run('run', 'spec.yaml', '--source', join(synthea, 'csv'), '--out', 'bare');
    expect(rows('bare', 'person')).toHaveLength(source('patients'));
    expect(rows('bare', 'visit_occurrence')).toHaveLength(source('encounters'));
    expect(rows('bare', 'condition_occurrence')).toHaveLength(source('conditions'));

    run(
      'run',
      'spec.yaml',
      '--source',
      join(synthea, 'csv'),
      '--vocabulary',
      join(synthea, 'vocabulary'),
      '--out',
      'cdm',
    );
    const concepts = (conditions) =>
      conditions
        .map((row) => row.condition_concept_id)
        .filter((id) => id !== '0')
        .sort();
    const reference = readCsv(join(synthea, 'omop-reference/condition_occurrence.csv'));
    expect(concepts(rows('cdm', 'condition_occurrence'))).toEqual(concepts(reference));

    // What the draft calls optional may not go missing from a target that had it.
    const before = rows('cdm', 'condition_occurrence');
    const again = async (options) => {
      const project = await openSpec(join(cwd, 'spec.yaml'));
      return (await runLoad({ project, out: join(cwd, 'cdm'), ...options }, () => {})).refusal;
    };
    expect(await again({ source: join(synthea, 'csv') })).toMatch(/would all become 0/);
    const filter = (path) => !path.endsWith('conditions.csv');
    cpSync(join(synthea, 'csv'), join(cwd, 'less'), { recursive: true, filter });
    const less = { source: join(cwd, 'less'), vocabulary: join(synthea, 'vocabulary') };
    expect(await again(less)).toMatch(/lacks conditions.csv, of which the target's last load read/);
    expect(rows('cdm', 'condition_occurrence')).toEqual(before);
    expect(await again({ ...less, allowEmpty: true })).toBeUndefined();
  });
});
