import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { scanSource } from '../../host/scan/scan-source.ts';
import { checkProject } from '../../host/spec/check-project.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { readCsv } from '../csv.ts';
import { needPublicData } from '../needs.ts';
import { suiteFolder } from '../scratch-folder.ts';

const data = needPublicData();
const SPEC = 'examples/synthea/spec.yaml';
const TABLES = `person location care_site provider observation_period visit_occurrence visit_detail
  condition_occurrence drug_exposure procedure_occurrence device_exposure measurement observation
  death payer_plan_period cost condition_era drug_era cdm_source`.split(/\s+/);

const scratch = suiteFolder();

const tablesIn = (folder) => (table) => readCsv(join(folder, `${table}.csv`));
const shared = (path) => join(data, 'synthea', path);

async function loadExport(name) {
  const out = mkdtempSync(join(scratch, name));
  const request = {
    project: await openSpec(SPEC),
    source: shared(`${name}/csv`),
    vocabulary: shared(`${name}/vocabulary`),
    parameters: { released: '2026-01-01' },
    maxRejects: '0',
    out,
  };
  const result = await runLoad(request, () => {});
  expect(result.refusal).toBeUndefined();
  return { ...result, out, rows: tablesIn(out) };
}

/** Sorted lines of the fields, with the patient in place of `person_id`, and dates as digits. */
function onNaturalKeys(rows, table, fields) {
  const patientOf = new Map(rows('person').map((row) => [row.person_id, row.person_source_value]));
  const spelled = (row, field) =>
    field.endsWith('_date') ? row[field].replaceAll('-', '') : row[field];
  const [first] = fields;
  return rows(table)
    .filter((row) => row[first] !== '0')
    .map((row) => [patientOf.get(row.person_id), ...fields.map((field) => spelled(row, field))])
    .map((values) => values.join(' '))
    .sort();
}

/** The first field of an event is its concept: a row in which that is 0 is left aside. */
const COMPARED = {
  person: `gender_concept_id year_of_birth month_of_birth day_of_birth ethnicity_concept_id
    gender_source_value race_source_value ethnicity_source_value`,
  observation_period: `period_type_concept_id observation_period_start_date
    observation_period_end_date`,
  condition_occurrence: `condition_concept_id condition_start_date condition_end_date
    condition_type_concept_id condition_source_value condition_source_concept_id`,
  drug_exposure: `drug_concept_id drug_exposure_start_date drug_exposure_end_date verbatim_end_date
    drug_type_concept_id drug_source_value drug_source_concept_id`,
  device_exposure: `device_concept_id device_exposure_start_date device_exposure_end_date
    device_type_concept_id unique_device_id device_source_value device_source_concept_id`,
  condition_era: `condition_concept_id condition_era_start_date condition_era_end_date
    condition_occurrence_count`,
  death: 'cause_concept_id cause_source_value cause_source_concept_id',
  payer_plan_period: `payer_source_value plan_source_value payer_plan_period_start_date
    payer_plan_period_end_date`,
};

test('the spec has no raw SQL', async () => {
  const { spec } = await openSpec(SPEC);
  expect(new Set(spec.relations.map(({ kind }) => kind))).toEqual(new Set(['steps']));
});

test.skipIf(!data).each(['tutorial-109', 'dbt-27'])(
  'the checks find nothing with the report and vocabulary of %s',
  async (name) => {
    const reportPath = join(scratch, `${name}.xlsx`);
    await scanSource({ WORKING_FOLDER: shared(`${name}/csv`), OUTPUT_FILE: reportPath });
    const project = { ...(await openSpec(SPEC)), reportPath };
    expect(await checkProject(project, { vocabulary: shared(`${name}/vocabulary`) })).toEqual([]);
  },
);

describe.skipIf(!data)('the export of 109 patients', () => {
  const reference = data && tablesIn(shared('tutorial-109/omop-reference'));
  let load;
  beforeAll(async () => {
    load = await loadExport('tutorial-109');
  });

  test.each(Object.keys(COMPARED))("%s equals ETL-Synthea's", (table) => {
    const fields = COMPARED[table].split(/\s+/);
    const expected = onNaturalKeys(reference, table, fields);
    expect(expected).toHaveLength(reference(table).length);
    expect(onNaturalKeys(load.rows, table, fields)).toEqual(expected);
  });

  test('races are the same, but that Hawaiians have a concept', () => {
    const races = (rows) => onNaturalKeys(rows, 'person', ['race_concept_id']);
    expect(races(load.rows).filter((line) => !line.endsWith(' 8557'))).toEqual(races(reference));
  });

  test("every encounter is a detail, which lies within a visit of its patient's", () => {
    const details = ['visit_detail_source_value', 'visit_detail_start_date'];
    expect(onNaturalKeys(load.rows, 'visit_detail', details)).toEqual(
      readCsv(shared('tutorial-109/csv/encounters.csv'))
        .map((row) => `${row.PATIENT} ${row.Id} ${row.START.slice(0, 10).replaceAll('-', '')}`)
        .sort(),
    );

    const visits = new Map(
      load.rows('visit_occurrence').map((row) => [row.visit_occurrence_id, row]),
    );
    const isWithin = (detail, visit) =>
      detail.person_id === visit.person_id &&
      detail.visit_detail_concept_id === visit.visit_concept_id &&
      detail.visit_detail_start_datetime >= visit.visit_start_datetime &&
      detail.visit_detail_end_datetime <= visit.visit_end_datetime;
    expect(
      load
        .rows('visit_detail')
        .filter((row) => !isWithin(row, visits.get(row.visit_occurrence_id))),
    ).toEqual([]);
  });

  test('the run says what the export and the vocabulary lack', () => {
    const warnings = load.warnings.join('\n');
    expect(warnings).toMatch(/no table concept_ancestor.*drug_era/);
    expect(warnings).toMatch(/optional.*procedures\.csv/);
    expect(warnings).toMatch(/optional.*observations\.csv/);
  });

  test('a second run, into another target, gives the same files', async () => {
    const again = await loadExport('tutorial-109');
    const text = ({ out }, table) => readFileSync(join(out, `${table}.csv`), 'utf8');
    expect(TABLES.filter((table) => text(again, table) !== text(load, table))).toEqual([]);
  });
});

test.skipIf(!data)(
  'the export of 27 patients fills all 19 tables, and loses no event',
  async () => {
    const { rows } = await loadExport('dbt-27');
    expect(TABLES).toHaveLength(19);
    expect(TABLES.filter((table) => rows(table).length === 0)).toEqual([]);

    const count = (read, names) => names.split(' ').flatMap(read).length;
    const files = 'conditions medications immunizations procedures devices observations allergies';
    const events =
      'condition_occurrence drug_exposure procedure_occurrence device_exposure measurement observation';
    expect(count(rows, events)).toBe(count(tablesIn(shared('dbt-27/csv')), files));
  },
);
