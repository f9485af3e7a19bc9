import { expect, test } from 'vitest';
import { loadTarget } from '../../host/targets/load-target.ts';
import { BUILT_IN_TARGET_IDS, builtInTarget } from '../../spec/target/built-in-targets.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import { deriveStem } from '../../spec/target/stem-table.ts';

const named = (items, name) => items.find((item) => item.name === name);

test.each(BUILT_IN_TARGET_IDS)(
  'each reference of %s leads to one of its fields or to a concept',
  (id) => {
    const { tables } = builtInTarget(id);
    const references = tables.flatMap(({ fields }) => fields.flatMap((it) => it.references ?? []));
    const dangling = references.filter(
      ({ table, field }) =>
        table !== 'concept' && !named(named(tables, table)?.fields ?? [], field),
    );
    expect(references).toContainEqual({ table: 'person', field: 'person_id' });
    expect(dangling).toEqual([]);
    expect(named(named(tables, 'person').fields, 'person_id').primaryKey).toBe(true);
  },
);

test('a mistyped id is answered with the list of ids', async () => {
  await expect(loadTarget('cdm-5.9')).rejects.toThrow(/cdm-4, cdm-5\.0, .* cdm-6\.0/);
  await expect(loadTarget('5.4')).rejects.toThrow('no built-in target');
  expect((await loadTarget('CDM-5.4')).name).toBe('cdm-5.4');
});

test.each([
  ['INT(11)', { kind: 'integer' }],
  ['big integer', { kind: 'bigint' }],
  ['numeric', { kind: 'decimal' }],
  ['NUMBER(14, 3)', { kind: 'decimal', precision: 14, scale: 3 }],
  ['decimal(9)', { kind: 'decimal', precision: 9, scale: 0 }],
  ['double precision', { kind: 'float' }],
  ['bit', { kind: 'boolean' }],
  ['date', { kind: 'date' }],
  ['datetime2(3)', { kind: 'datetime' }],
  ['timestamp with time zone', { kind: 'datetime' }],
  ['time', { kind: 'time' }],
  ['varchar2(50 char)', { kind: 'text', length: 50 }],
  ['varchar(MAX)', { kind: 'text' }],
  ['interval', { kind: 'text' }],
  ['long varchar', { kind: 'text' }],
])('the declared type %s is read', (declared, expected) => {
  expect(parseFieldType(declared)).toEqual(expected);
});

test('a stem field holds whatever its tables can, and leaves the domain to the concept', () => {
  const { table, routes } = deriveStem(builtInTarget('cdm-5.4'));
  expect(named(table.fields, 'quantity').type).toBe('float');
  expect(named(table.fields, 'concept_id').domain).toBeUndefined();
  expect(named(table.fields, 'type_concept_id').domain).toBe('Type Concept');
  expect(named(table.fields, 'person_id').references.table).toBe('person');
  expect(routes.find(({ domain }) => domain === 'Drug').table).toBe('drug_exposure');
});

test('the stem table feeds only the event tables that its model has', () => {
  expect(deriveStem(builtInTarget('cdm-4')).routes.map(({ domain }) => domain)).toEqual([
    'Condition',
    'Drug',
    'Observation',
    'Procedure',
  ]);
  expect(deriveStem({ name: 'mart', tables: [{ name: 'fact', fields: [] }] })).toBeUndefined();
});
