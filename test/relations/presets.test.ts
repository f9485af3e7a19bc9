import { expect, test } from 'vitest';
import { csvOf } from '../csv.ts';
import { loadCoded, PEOPLE } from '../load/small-vocabulary.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { counts } from './load-steps.ts';

const who = { from: 'who', references: 'person' };
const VISITS = {
  preset: 'visits',
  from: 'stays.csv',
  key: 'id',
  person: 'who',
  start: 'start',
  end: 'stop',
  per: 'kind',
  gap: 1,
  where: "kind <> 'void'",
  fields: { visit_concept_id: 0, visit_source_value: 'id' },
};
const CONDITIONS = {
  from: 'conditions.csv',
  to: 'condition_occurrence',
  fields: {
    person_id: who,
    condition_concept_id: 'concept',
    condition_start_date: 'start',
    condition_end_date: 'stop',
    condition_type_concept_id: 0,
    visit_occurrence_id: { from: 'stay', references: 'visit_occurrence' },
  },
};
const DRUGS = {
  from: 'drugs.csv',
  to: 'drug_exposure',
  fields: {
    person_id: who,
    drug_concept_id: 'concept',
    drug_exposure_start_date: 'start',
    drug_exposure_end_date: 'stop',
    drug_type_concept_id: 0,
  },
};
// The presets come first, so the load must find their order itself.
const MAPPINGS = [
  ...['observation_period', 'condition_era', 'drug_era'].map((preset) => ({ preset })),
  CONDITIONS,
  DRUGS,
  VISITS,
  PEOPLE,
];

const FILES = {
  'people.csv': 'id\na\nb\n',
  'stays.csv': `id,who,kind,start,stop
s2,a,ward,2020-01-06 08:00,2020-01-08 09:00
s1,a,ward,2020-01-01 10:00,2020-01-05 12:00
s3,a,clinic,2020-01-02 10:00,
s4,a,void,2020-01-09 10:00,2020-02-01 10:00
s5,b,ward,2020-01-07 10:00,2020-01-07 11:00
`,
  'conditions.csv': `who,concept,start,stop,stay
a,11,2020-01-01,,s1
a,11,2020-02-01,2020-02-10,s2
a,11,2020-03-12,,s3
a,0,2019-06-01,,
b,11,2020-01-07,2020-01-09,s5
`,
  // 51 holds the ingredients 61 and 62, and 52 holds 61 alone.
  'drugs.csv': `who,concept,start,stop
a,51,2020-01-01,2020-01-11
a,52,2020-01-06,2020-01-16
a,52,2020-02-15,2020-02-20
a,52,2020-03-22,2020-03-23
b,53,2020-01-07,2020-01-08
`,
};

const CONCEPT = csvOf(
  [
    [11, 'Condition', 'STD', 'x'],
    ...[51, 52, 53].map((id) => [id, 'Drug', 'RxNorm', 'Clinical Drug']),
    ...[61, 62].map((id) => [id, 'Drug', 'RxNorm', 'Ingredient']),
    [71, 'Drug', 'ATC', 'ATC 4th'],
  ].map(([id, domain, vocabulary, kind]) => ({
    concept_id: id,
    concept_name: 'x',
    domain_id: domain,
    vocabulary_id: vocabulary,
    concept_class_id: kind,
    standard_concept: 'S',
    concept_code: id,
    valid_start_date: '19700101',
    valid_end_date: '20991231',
    invalid_reason: '',
  })),
);
const ANCESTOR = `ancestor_concept_id,descendant_concept_id,min_levels_of_separation,max_levels_of_separation
61,51,1,1
62,51,1,1
71,51,2,2
61,52,1,1
53,53,0,0
`;

/** Each row's values from the field at `start`, up to that at `end`. */
function lines(result, table, start, end) {
  return result.rows(table).map((row) => Object.values(row).slice(start, end).join(' '));
}

test('the presets give visits, periods and eras', async () => {
  const vocabulary = scratchFolder({ 'CONCEPT.csv': CONCEPT, 'CONCEPT_ANCESTOR.csv': ANCESTOR });
  const result = await loadCoded({ mappings: MAPPINGS }, FILES, { vocabulary });

  expect(lines(result, 'visit_occurrence', 0, 7)).toEqual([
    '1 1 0 2020-01-01 2020-01-01 10:00:00 2020-01-08 2020-01-08 09:00:00',
    '2 1 0 2020-01-02 2020-01-02 10:00:00 2020-01-02 2020-01-02 10:00:00',
    '3 2 0 2020-01-07 2020-01-07 10:00:00 2020-01-07 2020-01-07 11:00:00',
  ]);
  const visits = result.ledger.find(({ to }) => to === 'visit_occurrence');
  expect(visits).toMatchObject({ read: 5, loaded: 3, merged: 1, filtered: 1 });
  // The condition of the stay that was merged away still has its visit.
  const conditions = result.rows('condition_occurrence');
  const visitOn = (day) => conditions.find((row) => row.condition_start_date === day);
  expect(visitOn('2020-02-01').visit_occurrence_id).toBe('1');
  expect(visitOn('2020-03-12').visit_occurrence_id).toBe('2');

  expect(lines(result, 'observation_period', 1, 4)).toEqual([
    '1 2019-06-01 2020-03-23',
    '2 2020-01-07 2020-01-09',
  ]);
  // 2 January to 1 February is 30 days, and 10 February to 12 March is 31.
  expect(lines(result, 'condition_era', 1)).toEqual([
    '1 11 2020-01-01 2020-02-10 2',
    '1 11 2020-03-12 2020-03-13 1',
    '2 11 2020-01-07 2020-01-09 1',
  ]);
  expect(lines(result, 'drug_era', 1)).toEqual([
    '1 61 2020-01-01 2020-02-20 3 30',
    '1 61 2020-03-22 2020-03-23 1 0',
    '1 62 2020-01-01 2020-01-11 1 0',
  ]);
  const eras = result.ledger.find(({ to }) => to === 'drug_era');
  expect(eras).toMatchObject({ read: 5, added: 1, loaded: 3, merged: 2, filtered: 1 });
  expect(counts(eras.filters)).toEqual([['the vocabulary has no ingredient for the drug', 1]]);
});

test('without concept_ancestor, the run says that it could not derive drug eras', async () => {
  const vocabulary = scratchFolder({ 'CONCEPT.csv': CONCEPT });
  const mappings = [PEOPLE, DRUGS, { preset: 'drug_era' }];
  const result = await loadCoded({ mappings }, FILES, { vocabulary });
  expect(result.rows('drug_exposure')).toHaveLength(5);
  expect(result.warnings).toContainEqual(
    expect.stringMatching(/no table concept_ancestor.*drug_era/),
  );
});
