import { expect, test } from 'vitest';
import { DUCKDB } from '../../engines/dialects/duckdb/duckdb-dialect.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { column, literal } from '../../generator/plan/tree/scalars.ts';
import { printQuery } from '../../generator/sql/print-query.ts';
import { IN_ONE_DATABASE } from '../../generator/sql/printer.ts';
import { checksRefusal, findingText } from '../../loader/checks/checks-text.ts';
import { runChecks } from '../../loader/checks/run-checks.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import { modelOf } from '../spec-text.ts';

const CDM = builtInTarget('cdm-5.4');
const PRINTER = { dialect: DUCKDB, areas: IN_ONE_DATABASE };

/** A load rejects most faulty rows before the checks see them, so these tables are made by hand. */
function check(tables, { model = CDM, kept = {}, concepts = undefined } = {}) {
  return withDuckDb(async (db) => {
    const create = (name, rows, typeOf) => {
      const names = Object.keys(rows[0]);
      const cell = (row, key) =>
        `cast(${row[key] === null ? 'null' : `'${row[key]}'`} as ${typeOf(key)})`;
      const values = rows.map((row) => `(${names.map((key) => cell(row, key))})`);
      return db.run(`create table ${name} as from (values ${values}) t (${names})`);
    };
    const fieldsOf = (name) => model.tables.find((table) => table.name === name).fields;
    await db.run(DUCKDB.preamble.join(';\n'));
    for (const [name, rows] of Object.entries({ ...tables, ...kept })) {
      const typeOf = (key) => fieldsOf(name).find((field) => field.name === key).type;
      await create(name, rows, (key) => typeOf(key).replace('integer', 'bigint'));
    }
    if (concepts) {
      const { schema } = IN_ONE_DATABASE.vocabulary;
      if (schema.length > 0) await db.run(`create schema ${schema}`);
      const typeOf = (key) => (key === 'concept_id' ? 'integer' : 'text');
      await create([...schema, 'concept'].join('.'), concepts, typeOf);
    }
    const staged = Object.entries(tables).map(([name, [first]]) => {
      const columns = fieldsOf(name).map((field) => ({
        name: field.name,
        value: field.name in first ? column(field.name) : literal(null, parseFieldType(field.type)),
      }));
      return { name, build: [], rows: { kind: 'select', columns, from: { table: { name } } } };
    });
    const report = await runChecks(
      { tables: staged },
      {
        model,
        hasVocabulary: Boolean(concepts),
        sessions: [{ rows: (query) => db.query(printQuery(query, PRINTER)) }],
        parents: new Map(
          Object.entries(kept).map(([name, [first]]) => [
            name,
            { table: { name }, columns: Object.keys(first) },
          ]),
        ),
      },
    );
    const lines = (fatal) => report.findings.filter((it) => it.fatal === fatal).map(findingText);
    return { ...report, fatal: lines(true), reported: lines(false) };
  });
}

const person = (person_id, more = {}) => ({
  person_id,
  gender_concept_id: 8507,
  year_of_birth: 1980,
  month_of_birth: 6,
  race_concept_id: 0,
  ethnicity_concept_id: 0,
  person_source_value: 'p',
  ...more,
});
const condition = (condition_occurrence_id, more = {}) => ({
  condition_occurrence_id,
  person_id: 1,
  condition_concept_id: 100,
  condition_source_concept_id: 101,
  condition_start_date: '2020-01-01',
  condition_end_date: '2020-01-01',
  condition_type_concept_id: 32817,
  ...more,
});
const period = (observation_period_id, person_id, start, end) => ({
  observation_period_id,
  person_id,
  observation_period_start_date: start,
  observation_period_end_date: end,
  period_type_concept_id: 32817,
});
const concept = (concept_id, domain_id, standard_concept, invalid_reason = null) => ({
  concept_id,
  domain_id,
  standard_concept,
  invalid_reason,
});
const CONCEPTS = [
  concept(100, 'Condition', 'S'),
  concept(101, 'Condition', null),
  concept(102, 'Drug', 'S'),
  concept(103, 'Condition', 'S', 'D'),
];

test('a sound load has no finding, also where the vocabulary lacks OMOP’s own concepts', async () => {
  const tables = {
    person: [person(1), person(2)],
    condition_occurrence: [condition(1), condition(2, { condition_concept_id: 0 })],
    observation_period: [
      period(1, 1, '2020-01-01', '2020-01-31'),
      period(2, 1, '2020-02-02', '2020-02-02'),
      period(3, 2, '2020-01-01', '2020-12-31'),
    ],
  };
  const report = await check(tables, { concepts: CONCEPTS });
  expect(report).toMatchObject({ findings: [], skipped: [] });
  expect(report.count).toBeGreaterThan(40);
  expect(checksRefusal(report)).toBeUndefined();
});

test('types, required fields and keys fail the run', async () => {
  const report = await check({
    person: [
      person(1),
      person(1, { year_of_birth: null }),
      person(2 ** 31, { person_source_value: 'x'.repeat(51) }),
    ],
    condition_occurrence: [condition(1), condition(2, { person_id: 7 })],
  });
  expect(report.fatal).toEqual([
    'person: in 1 row, year_of_birth is empty',
    'person: in 1 row, person_id does not fit integer',
    'person: in 1 row, person_source_value does not fit varchar(50)',
    'person: in 2 rows, person_id is not unique',
    'condition_occurrence: in 1 row, person_id is not in person',
  ]);
  expect(checksRefusal(report)).toMatch(/left as it was.*year_of_birth is empty, and 4 more/);
});

test('a foreign key can lead into a table that the target keeps, if that has its key', async () => {
  const tables = { condition_occurrence: [condition(1), condition(2, { person_id: 2 })] };
  const fatal = async (kept) => (await check(tables, { kept })).fatal.join();
  expect(await fatal({ person: [person(1), person(2)] })).toBe('');
  expect(await fatal({ person: [person(1)] })).toMatch(/1 row, person_id is not in person/);
  expect(await fatal({ person: [{ year_of_birth: 1 }] })).toMatch(/person_id, which the target/);
  expect(await fatal({})).toMatch(/2 rows, person_id refers to person, which is neither loaded/);
});

test('a foreign key is missed below, between and above the ids of its table', async () => {
  const condition_occurrence = [1, 2, 3, 4, 5].map((id) => condition(id, { person_id: id }));
  const missed = async (ids) => {
    const { fatal } = await check({ person: ids.map((id) => person(id)), condition_occurrence });
    return fatal.at(-1);
  };
  expect(await missed([2, 3, 4])).toMatch(/2 rows, person_id is not in person/);
  expect(await missed([2, 4])).toMatch(/3 rows, person_id is not in person/);
  expect(await missed([2, 2, 4])).toMatch(/3 rows, person_id is not in person/);
});

test('observation periods may neither overlap nor touch', async () => {
  const { fatal } = await check({
    person: [person(1), person(2)],
    observation_period: [
      period(1, 1, '2020-01-01', '2020-12-31'),
      period(2, 1, '2020-02-01', '2020-02-02'),
      period(3, 1, '2020-05-01', '2020-05-02'),
      period(4, 2, '2020-01-01', '2020-01-31'),
      period(5, 2, '2020-02-01', '2020-02-02'),
    ],
  });
  expect(fatal).toEqual([expect.stringMatching(/in 3 rows, .* is in another period/)]);
});

test('implausible dates and concepts are reported, and do not fail the run', async () => {
  const on = (day) => ({ condition_start_date: day, condition_end_date: null });
  const tables = {
    person: [person(1)],
    death: [{ person_id: 1, death_date: '2021-01-01' }],
    condition_occurrence: [
      condition(1, { condition_end_date: '2019-12-31' }),
      condition(2, on('1980-05-31')),
      condition(3, on('1980-06-01')),
      condition(4, on('2021-03-02')),
      condition(5, on('2021-03-03')),
      ...[101, 102, 103, 104].map((id) => condition(id, { condition_concept_id: id })),
    ],
  };
  const report = await check(tables, { concepts: CONCEPTS });
  expect(checksRefusal(report)).toBeUndefined();
  expect(report.reported.map((line) => line.replace('condition_occurrence: in ', ''))).toEqual([
    '1 row, condition_end_date is before condition_start_date',
    '1 row, condition_start_date is before the birth',
    '1 row, condition_start_date is over 60 days after the death',
    '1 row, condition_concept_id is not in the vocabulary',
    '1 row, condition_concept_id is not of the domain Condition',
    '2 rows, condition_concept_id is not a standard concept',
  ]);
});

test('without a vocabulary, the report says what was not checked', async () => {
  const report = await check({ person: [person(1, { race_concept_id: 8507 })] });
  expect(report.reported).toEqual(['person: in 1 row, race_concept_id is not of the domain Race']);
  expect(report.skipped).toEqual([expect.stringMatching(/Without a vocabulary/)]);
});

test('a custom model gets the checks that its names imply', async () => {
  const model = modelOf({
    patient: { patient_id: 'integer key', birthdate: 'date', dod: 'datetime' },
    care_period: { patient_id: 'integer', start_at: 'datetime', stop_at: 'datetime' },
  });
  const stay = (start_at, stop_at) => ({ patient_id: 1, start_at, stop_at });
  const tables = {
    patient: [{ patient_id: 1, birthdate: '2000-01-01', dod: '2010-01-01 10:00' }],
    care_period: [
      stay('1999-12-31 23:00', '2001-01-01'),
      stay('2000-06-01 10:00', '2000-06-01 09:00'),
      stay('2009-01-01', '2011-01-01'),
    ],
  };
  expect(await check(tables, { model })).toMatchObject({
    fatal: [],
    reported: [
      'care_period: in 1 row, stop_at is before start_at',
      'care_period: in 1 row, start_at is before the birth',
      'care_period: in 1 row, stop_at is over 60 days after the death',
      'care_period: in 1 row, start_at is in another period of the person',
    ],
  });
});
