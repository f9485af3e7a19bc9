import { expect, test } from 'vitest';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { describePlace } from '../../spec/mapping/check/describe-place.ts';
import { setFilter } from '../../spec/mapping/edits/table-mappings.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { specText } from '../spec-text.ts';
import { person } from './person-mapping.ts';

const CDM = builtInTarget('cdm-5.4');
const source = [
  { name: 't', fields: [{ name: 'id' }, { name: 'sex' }, { name: 'born', type: 'DATE' }] },
];
const death = (person_id) => ({
  id: 'd',
  from: 't',
  to: 'death',
  fields: { person_id, death_date: 'born' },
});
const TO_PERSON = { from: 'id', references: 'person' };
const specOf = (mappings) => parseSpec(specText({ source, mappings }));

function problemsOf(mappings) {
  return checkSpec(specOf(mappings), CDM).map(
    ({ severity, place, message }) => `${severity} ${describePlace(place)}: ${message}`,
  );
}

test('a complete spec has no problem, whatever the letter case of its names', () => {
  const fields = { person_id: 'ID', Month_Of_Birth: 'month(BORN)' };
  expect(problemsOf([person(fields, { to: 'PERSON' }), death(TO_PERSON)])).toEqual([]);
});

test.each([
  [[person({}, { from: 'tt' })], /^error p: .*no table "tt". Did you mean "t"/],
  [[person({}, { to: 'persons' })], /^error p: .*Did you mean "person"/],
  [[person({ day_of_brith: 1 })], /^error p, day_of_brith: .*Did you mean "day_of_birth"/],
  [[person({ gender_source_value: 'sexe' })], /^error p, gender_source_value: .*"sex"/],
  [[person({ race_concept_id: 1.5 })], /^error p, race_concept_id: "1.5" is not a whole/],
  [[person({ race_concept_id: { constant: null } })], /^error p, race_concept_id: It is required/],
  [[person({ race_source_value: { constant: 'x'.repeat(51) } })], /^error .*up to 50 characters/],
  [[person({ race_concept_id: { from: 'sex', values: { M: 'male' } } })], /^error .*"male"/],
  [[person({}, { where: 'year(born)' })], /^error p: .*true or false is needed/],
  [[person({ race_concept_id: undefined })], /^todo p: The required field race_concept_id/],
  [[person({ race_concept_id: { from: 'sex', logic: 'Ask' } })], /^todo .*cannot run yet/],
  [[person({ day_of_birth: { from: 'born', logic: 'Ask' } })], /^warning .*leaves it empty/],
  [[person({ day_of_birth: { from: ['born', 'id'] } })], /^warning .*combines them/],
  [[person({ year_of_birth: 'born' })], /^warning .*year\(born\)/],
  [[death(TO_PERSON)], /^todo d, person_id: Nothing loads person/],
  [
    [person({}, { key: undefined }), death(TO_PERSON)],
    /^todo d, person_id: .*Give its mapping a key/,
  ],
  [[person({}, { key: ['id', 'sex'] }), death(TO_PERSON)], /^error d, person_id: .*2 parts/],
  [[person(), death('id')], /^todo d, person_id: person gets new ids/],
  [[person({ location_id: TO_PERSON })], /^error .*ids of location, not of person/],
  [[person(), person({}, { id: 'q' })], /^error q: "p" gives these rows the same key/],
  [[person(), person({ person_id: 'id' }, { id: 'q', key: undefined })], /^todo q: .*could clash/],
])('problem %$ is found, and no other', (mappings, message) => {
  expect(problemsOf(mappings)).toEqual([expect.stringMatching(message)]);
});

test('without a described source, a field that only a concept’s label names is believed too', () => {
  const concept = { from: 'sex', vocabulary: 'Gender', label: 'wording', vocabularyFrom: 'system' };
  const mapping = person({ gender_concept_id: concept }, { steps: [{ filter: "id <> 'test'" }] });
  const spec = parseSpec(specText({ mappings: [mapping] }));
  expect(spec.source).toEqual([]);
  expect(checkSpec(spec, CDM)).toEqual([]);
});

test('tables that reference each other are refused', () => {
  const tables = { a: { id: 'integer', b_id: 'integer' }, b: { id: 'integer', a_id: 'integer' } };
  const mapping = (to, other) => ({
    from: 't',
    to,
    key: 'id',
    fields: { [`${other}_id`]: { from: 'id', references: other } },
  });
  const spec = parseSpec(specText({ tables, mappings: [mapping('a', 'b'), mapping('b', 'a')] }));
  expect(checkSpec(spec, spec.target)).toMatchObject([
    { message: expect.stringMatching(/reference each other/) },
  ]);
});

test('an edit leaves the other mappings resolved as they were', () => {
  const spec = specOf([person(), death(TO_PERSON)]);
  const before = resolveSpec(spec, CDM);
  const after = resolveSpec(setFilter(spec, 'd', 'born is not null'), CDM);
  expect(after[0]).toBe(before[0]);
  expect(before[1].where).toBeUndefined();
  expect(after[1].where).toMatchObject({ type: 'boolean' });
});

test('a bare arrow from a code into a concept field does not run, unless it is said to be a copy', () => {
  const problems = (race_concept_id) => {
    const fields = [...source[0].fields, { name: 'race_cd' }, { name: 'race_concept_code' }];
    const mappings = [person({ race_concept_id })];
    return checkSpec(parseSpec(specText({ source: [{ name: 't', fields }], mappings })), CDM);
  };
  expect(problems('race_cd')).toMatchObject([
    { severity: 'todo', message: expect.stringContaining('holds codes') },
  ]);
  expect(problems({ from: 'race_cd', copy: true })).toEqual([]);
  expect(problems('race_concept_code')).toEqual([]);
});
