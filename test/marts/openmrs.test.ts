import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openmrsFiles } from '../../examples/openmrs/openmrs-files.ts';
import { generate } from '../../host/generate/generate.ts';
import { runLoad } from '../../host/run/run-load.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { parseRecords, readCsv } from '../csv.ts';
import { needMariadb, needPostgresql, startMariadb, startPostgresql } from '../database-servers.ts';
import { blocksOf } from '../docs/pages.ts';
import { filesIn } from '../files-in.ts';
import { needMondrian, needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { suiteServer } from '../suite-server.ts';
import { askMondrian, rounded } from './ask-mondrian.ts';
import { openmrsTables } from './openmrs-source.ts';

const SPEC = 'examples/openmrs/spec.yaml';
const data = needPublicData();
const STANDARD = join(data, 'openmrs/standard-test-dataset');
const SCHEMA = join(data, 'openmrs/schema-2.8-columns.csv');
const project = await openSpec(SPEC);

// Without a day, open enrolments would run until today.
const UNTIL = '2024-12-31';

async function run(source, out, until = UNTIL) {
  const result = await runLoad({ project, source, out, parameters: { until } }, () => {});
  expect(result.refusal).toBeUndefined();
  expect(result.ledger.filter(({ rejected }) => rejected > 0)).toEqual([]);
  return result;
}

/** How many rows each table must have, from the source's files alone. */
function expectedCounts(files, until = UNTIL) {
  const rows = (table) => parseRecords(files[`${table}.csv`]);
  const live = (table) => rows(table).filter(({ voided }) => voided === 'false');
  const month = (date) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));
  const died = new Map(rows('person').map((each) => [each.person_id, each.death_date]));
  const months = ({ patient_id, date_enrolled, date_completed }) =>
    Math.min(...[until, date_completed, died.get(patient_id)].filter(Boolean).map(month)) -
    month(date_enrolled) +
    1;
  const dosed = new Set(rows('drug_order').map(({ order_id }) => order_id));
  const low = live('obs').filter((each) => each.concept_id === '5497' && each.value_numeric < 200);
  const places = live('encounter').map(
    (each) => each.encounter_datetime.slice(0, 7) + each.location_id,
  );
  return {
    fact_encounter: live('encounter').length,
    fact_obs: live('obs').length,
    fact_order: rows('orders').length,
    fact_drug_order: live('orders').filter(
      (each) => dosed.has(each.order_id) && each.order_action !== 'DISCONTINUE',
    ).length,
    fact_cohort_month: live('patient_program').reduce((sum, each) => sum + months(each), 0),
    agg_encounter_month: new Set(places).size,
    cohort_low_cd4: new Set(low.map(({ person_id }) => person_id)).size,
    // With "unknown" and "not applicable".
    dim_concept: rows('concept').length + 2,
    dim_location: rows('location').length + 2,
    dim_provider: rows('provider').length + 2,
  };
}

async function expectCounts(count, expected) {
  const found = {};
  for (const table of Object.keys(expected)) found[table] = Number(await count(table));
  expect(found).toEqual(expected);
}

const changed = ({ changes }) => changes.filter((it) => it.inserted + it.updated + it.deleted > 0);

test.skipIf(!data)(
  'the standard data set loads from its files, and a second run changes none',
  async () => {
    const out = join(scratchFolder(), 'out');
    await run(STANDARD, out);
    await expectCounts(
      (table) => readCsv(join(out, `${table}.csv`)).length,
      expectedCounts(filesIn(STANDARD)),
    );
    const tables = () => project.model.tables.map(({ name }) => readCsv(join(out, `${name}.csv`)));
    const before = tables();
    await run(STANDARD, out);
    expect(tables()).toEqual(before);
  },
);

const classPath = data && needMariadb() && needPostgresql() && needMondrian();

describe.skipIf(!classPath)('from MariaDB into PostgreSQL', () => {
  const source = suiteServer(() => startMariadb({ hasTls: false }));
  const target = suiteServer(() => startPostgresql({ hasTls: false }));
  const countIn = (schema) => async (table) =>
    (await target.query(`select count(*) from ${schema}.${table}`))[0].count;

  test('the standard data set loads, and a second run changes nothing', async () => {
    // MariaDB refuses a time of day in this table, which the spec does not read.
    const { 'concept_reference_source.csv': _, ...files } = filesIn(STANDARD);
    await source.query(openmrsTables(files, SCHEMA));
    await target.query('create schema standard');
    const out = `${target.url}?schema=standard`;
    await run(source.url, out);
    await expectCounts(countIn('standard'), expectedCounts(files));
    expect(await target.query('select order_nk from standard.fact_order where is_voided')).toEqual([
      { order_nk: '8' },
    ]);
    expect(changed(await run(source.url, out))).toEqual([]);
  });

  test('Mondrian answers as SQL does, after a load and an increment of generated data', async () => {
    let files;
    for (const until of ['2023-06-30', UNTIL]) {
      files = openmrsFiles(40, 1, until);
      await source.query(openmrsTables(files, SCHEMA));
      await run(source.url, target.url, until);
      await expectCounts(countIn('public'), expectedCounts(files, until));
    }
    const schema = join(scratchFolder(), 'mondrian.xml');
    await generate({ project, format: 'cube', dialect: 'postgresql', out: schema });
    const both = '{[Measures].[count], [Measures].[count involved]} on columns';
    const answers = askMondrian(classPath, schema, target.port, {
      byMonthAndProvider: blocksOf('docs/warehouse/cubes.md').find(
        ({ language }) => language === 'mdx',
      ).text,
      total: `select ${both}, [provider].[All] on rows from [encounter by provider]`,
      bySet: 'select [Measures].[count] on columns, [set].[All] on rows from [obs by set]',
      byDrugConcept:
        'select [Measures].[quantity] on columns, non empty [drug.concept_name].[name].Members on rows from [drug_order]',
      enrolled: 'select [Measures].[count] on columns, [month].[2023] on rows from [cohort_month]',
    });
    const lines = (rows) => rows.map((row) => Object.values(row).map(rounded).join(' ')).sort();

    const inWarehouse = await target.query(`
      select concat_ws('/', d.year, d.quarter, d.month), p.name, sum(b.weight), count(*)
      from fact_encounter e join dim_date d using (date_wk)
      join bridge_provider_group b using (provider_group_wk) join dim_provider p using (provider_wk)
      group by 1, 2`);
    // The same from OpenMRS's own tables, which owes nothing to Warren.
    const inSource = await source.query(`
      select concat_ws('/', year(seen), quarter(seen), month(seen)) as month, name, sum(share), count(*) from (
        select e.encounter_datetime as seen, coalesce(p.name, 'Not applicable') as name,
          1e0 / count(*) over (partition by e.encounter_id) as share
        from encounter e
        left join (select distinct encounter_id, provider_id from encounter_provider where voided = 0) ep using (encounter_id)
        left join provider p using (provider_id)
        where e.voided = 0
      ) shares group by 1, 2`);
    expect(lines(answers.byMonthAndProvider)).toEqual(lines(inWarehouse));
    expect(lines(answers.byMonthAndProvider)).toEqual(lines(inSource));

    const { fact_encounter, fact_obs } = expectedCounts(files);
    expect(answers.byMonthAndProvider.reduce((sum, row) => sum + row[3], 0)).toBeGreaterThan(
      fact_encounter,
    );
    expect(answers.total).toEqual([['All', fact_encounter, fact_encounter]]);
    expect(answers.bySet).toEqual([['All', fact_obs]]);
    const dispensed = await source.query(`select d.name, sum(quantity) from drug_order
      join orders o using (order_id) join drug d on d.drug_id = drug_inventory_id where o.voided = 0 group by 1`);
    expect(lines(answers.byDrugConcept)).toEqual(lines(dispensed));
    const [{ count }] = await target.query(
      'select count(*) from fact_cohort_month where month_wk / 100 = 2023',
    );
    expect(answers.enrolled).toEqual([[2023, rounded(count / 12)]]);
  });
});
