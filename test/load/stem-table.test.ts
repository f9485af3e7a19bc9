import { expect, test } from 'vitest';
import { projectOf } from '../../host/spec/open-spec.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { setRule } from '../../spec/mapping/edits/field-mappings.ts';
import { addStem } from '../../spec/mapping/edits/stem.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { specText } from '../spec-text.ts';
import { loadCoded, PEOPLE, stemMapping } from './small-vocabulary.ts';

const people = { 'people.csv': 'id,n\np,1\nq,2\n' };

function events(...lines) {
  return [
    'id,who,day,code,amount',
    ...lines.map((line) => line.replace(/,/, ',p,2020-01-02,')),
  ].join('\n');
}

function pairs(run, table, prefix) {
  return run.rows(table).map((row) => `${row[`${table}_id`]}:${row[`${prefix}_concept_id`]}`);
}

test('each row goes to the table of its domain, and the ledger follows it', async () => {
  const mapping = stemMapping('e.csv', {
    fallback: 'condition_occurrence',
    fields: { quantity: 'amount' },
  });
  const run = await loadCoded(
    { mappings: [PEOPLE, mapping] },
    {
      ...people,
      'e.csv': events(
        '1,A3,2',
        '2,pill,1.5',
        '3,stitch,1.5',
        '4,Z,',
        '5,arm,',
        '6,weight,',
        '7,A2,x',
      ),
    },
  );
  expect(pairs(run, 'condition_occurrence', 'condition')).toEqual(['1:0', '2:11', '3:17']);
  expect(run.rows('procedure_occurrence')).toMatchObject([
    { procedure_concept_id: '16', quantity: '2', procedure_source_value: 'A3', person_id: '1' },
  ]);
  expect(run.rows('drug_exposure')).toMatchObject([
    { quantity: '1.5', drug_exposure_end_date: '2020-01-02' },
  ]);
  expect(run.rows('measurement')).toMatchObject([{ measurement_date: '2020-01-02' }]);

  const [, entry] = run.ledger;
  expect(entry).toMatchObject({ to: 'stem_table', read: 7, added: 1, loaded: 6, rejected: 2 });
  expect(entry.tables).toContainEqual({ table: 'condition_occurrence', rows: 3 });
  // A procedure's quantity is whole, and a row that does not load has no fan-out.
  expect(run.column('_warren/rejects', 'source_row')).toEqual(['3', '7']);
  expect(entry.notes.map(({ reason, rows }) => [reason.split(':')[0], rows])).toEqual([
    ['concept_id', 2],
    ['drug_exposure_end_date', 1],
    ['quantity', 1],
  ]);
  expect(run.warnings.join()).not.toContain('specimen');
});

test('routed and direct rows share one id space, and keep their ids', async () => {
  const direct = {
    from: 'a.csv',
    to: 'condition_occurrence',
    key: 'id',
    where: "id = '1'",
    fields: {
      person_id: { from: 'who', references: 'person' },
      condition_concept_id: 0,
      condition_start_date: 'day',
      condition_type_concept_id: 0,
    },
  };
  const cost = {
    from: 'a.csv',
    to: 'cost',
    fields: {
      cost_event_id: { from: 'id', references: 'condition_occurrence', missing: 'filter' },
      cost_domain_id: "'Condition'",
      cost_type_concept_id: 0,
    },
  };
  const mappings = [
    PEOPLE,
    cost,
    direct,
    ...['a.csv', 'b.csv'].map((from) => stemMapping(from, { key: 'id' })),
  ];
  const files = { ...people, 'a.csv': events('1,A1,', '2,A2,'), 'b.csv': events('1,NA,') };
  const first = await loadCoded({ mappings }, files);
  const ids = ['1:0', '2:11', '3:12', '4:11', '5:12'];
  expect(pairs(first, 'condition_occurrence', 'condition')).toEqual(ids);
  // Three mappings have the key 1. The key 2 is that of one source row, with two concepts.
  expect(first.column('cost', 'cost_event_id')).toEqual(['4']);

  const more = { ...files, 'a.csv': events('0,A2,', '1,A1,', '2,A2,', '2,A3,') };
  const second = await loadCoded({ mappings }, more, { out: first.out });
  expect(pairs(second, 'condition_occurrence', 'condition').slice(0, 7)).toEqual(
    expect.arrayContaining([...ids, '6:11', '7:12']),
  );
  expect(second.rows('condition_occurrence')).toHaveLength(7);
  expect(second.rows('_warren/ledger').filter(({ outcome }) => outcome === 'read')).toHaveLength(5);
});

test('domain_id goes before the concept, which a value map can give too', async () => {
  const concept_id = { from: 'code', values: { a: 14, b: 16, c: 14 } };
  const run = await loadCoded(
    {
      mappings: [
        PEOPLE,
        stemMapping('e.csv', { fields: { concept_id } }),
        stemMapping('f.csv', { fields: { domain_id: 'amount' } }),
      ],
    },
    { ...people, 'e.csv': events('1,a,', '2,b,'), 'f.csv': events('1,cough,device', '2,cough,') },
  );
  expect(run.ledger.slice(1).map(({ tables }) => tables.map(({ table }) => table))).toEqual([
    ['drug_exposure', 'procedure_occurrence'],
    ['condition_occurrence', 'device_exposure'],
  ]);
});

async function drawnProject(mapping) {
  const fields = (...names) => names.map((name) => ({ name }));
  const source = [
    { name: 'people.csv', fields: fields('id') },
    { name: 'e.csv', fields: fields('who', 'day', 'code') },
  ];
  const { spec, model } = await projectOf(
    parseSpec(specText({ source, mappings: [PEOPLE, mapping] })),
    's',
  );
  return { spec: addStem(spec, model), model };
}

test("the spec's own arrows out of the stem table are its routes", async () => {
  const { spec, model } = await drawnProject(stemMapping('e.csv'));
  const ends = { mapping: 'stem_table to drug_exposure', target: 'drug_exposure_end_date' };
  const edited = setRule(spec, ends, {
    kind: 'expression',
    expression: 'add_days(start_date, 30)',
  });
  const mappings = edited.mappings.filter(({ to }) => to !== 'procedure_occurrence');
  const project = { spec: { ...edited, mappings }, model };
  const run = await loadCoded(
    {},
    { ...people, 'e.csv': events('1,pill,', '2,stitch,') },
    { project },
  );
  expect(run.column('drug_exposure', 'drug_exposure_end_date')).toEqual(['2020-02-01']);
  expect(run.column('observation', 'observation_concept_id')).toEqual(['16']);
});

test.each([
  [{ fallback: 'observations' }, 'Did you mean "observation"'],
  [{ fields: { event_id: { from: 'code', references: 'measurement' } } }, 'reference each other'],
  [{ fields: { event_id: { from: 'code', references: 'stem_table' } } }, 'Reference one of those'],
])('%j is a mistake', async (parts, message) => {
  const { spec, model } = await drawnProject(stemMapping('e.csv', parts));
  expect(checkSpec(spec, model)).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test('a drug without an end lasts its days_supply', async () => {
  const mappings = [PEOPLE, stemMapping('e.csv', { fields: { days_supply: 'amount' } })];
  const files = { ...people, 'e.csv': events('1,pill,30', '2,pill,0', '3,pill,') };
  const ends = (await loadCoded({ mappings }, files)).column(
    'drug_exposure',
    'drug_exposure_end_date',
  );
  expect(ends.sort()).toEqual(['2020-01-02', '2020-01-02', '2020-01-31']);
});

test('a row keeps its id when its code gains a concept in another table', async () => {
  const mappings = [PEOPLE, stemMapping('e.csv', { key: 'id' })];
  const { out } = await loadCoded({ mappings }, { ...people, 'e.csv': events('1,stitch,') });
  // A3 maps to the same procedure, and to a condition with a lower id.
  const second = await loadCoded({ mappings }, { ...people, 'e.csv': events('1,A3,') }, { out });
  expect(pairs(second, 'procedure_occurrence', 'procedure')).toEqual(['1:16']);
});
