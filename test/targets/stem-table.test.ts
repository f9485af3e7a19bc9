import { expect, test } from 'vitest';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { deriveStem } from '../../spec/target/stem-table.ts';

const named = (items, name) => items.find((item) => item.name === name);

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
