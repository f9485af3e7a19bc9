import { csvOf } from '../csv.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { modelOf } from '../spec-text.ts';

// A spec, a source and a vocabulary that are loaded into each server.

export const target = modelOf({
  person: {
    person_id: 'integer key',
    name: 'text',
    born: 'date required',
    kg: 'float',
    alive: 'boolean',
  },
  visit: { visit_id: 'integer key', person_id: 'integer required', kind_concept_id: 'integer' },
});
target.tables[1].fields[1].references = { table: 'person', field: 'person_id' };
export const person = {
  from: 'patients.csv',
  to: 'person',
  key: 'id',
  fields: { name: 'name', born: 'born', kg: 'kg', alive: 'alive' },
};
const visit = {
  from: 'visits.csv',
  to: 'visit',
  key: 'id',
  fields: { person_id: { from: 'who', references: 'person' } },
};
export const coded = {
  ...visit,
  fields: { ...visit.fields, kind_concept_id: { from: 'code', vocabulary: 'Kinds' } },
};
export const SPEC = { target, mappings: [person, visit] };

const AWKWARD = 'Ö\'B "x",\\N\\\n\t😀';
export const PATIENTS = [
  ['b', AWKWARD, '2000-02-29', '70.25', 'yes'],
  ['B', 'NULL', '1999-01-01', '', 'no'],
];
const VISITS = [
  ['1', 'b', 'k'],
  ['2', 'B', 'K'],
];
export const PERSONS = [
  { person_id: 1, name: 'NULL', born: '1999-01-01', kg: null, alive: 0 },
  { person_id: 2, name: AWKWARD, born: '2000-02-29', kg: 70.25, alive: 1 },
];
export const NEWCOMER = ['A', 'New', '2010-01-01', '', 'yes'];
export const VOCABULARY = {
  concept: [
    [
      'concept_id',
      'domain_id',
      'vocabulary_id',
      'standard_concept',
      'concept_code',
      'invalid_reason',
    ],
    ['7', 'Visit', 'Kinds', 'S', 'k', ''],
  ],
  concept_relationship: [
    ['concept_id_1', 'concept_id_2', 'relationship_id', 'invalid_reason'],
    ['7', '7', 'Maps to', ''],
  ],
};
export const tablesOf = (patients) => ({
  patients: [['id', 'name', 'born', 'kg', 'alive'], ...patients],
  visits: [['id', 'who', 'code'], ...VISITS],
});
export const folderOf = (tables) =>
  scratchFolder(
    Object.fromEntries(Object.entries(tables).map(([name, rows]) => [`${name}.csv`, csvOf(rows)])),
  );
