import { expect, test } from 'vitest';
import { checkProject, checkWithProfiles } from '../../host/spec/check-project.ts';
import { describePlace } from '../../spec/mapping/check/describe-place.ts';
import { applyChanges } from '../../spec/mapping/edits/spec-change.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { CDM } from '../suggest/labelled-specs.ts';
import { profileOf, sourceOf } from '../suggest/profiles.ts';
import { person } from './person-mapping.ts';

const PEOPLE = {
  id: { unique: 100 },
  family: { unique: 60 },
  sex: { values: ['M', 'F', 'U'], unique: 3 },
  born: { type: 'DATE' },
  died: { type: 'DATE', empty: 0.9 },
  seen: { values: ['31/12/2020', '01/02/2021'], truncated: true },
  class: { values: ['inpatient', 'outpatient', 'urgent'], unique: 3 },
  code: { values: ['E11.9', 'emergency'], truncated: true },
  remark: { maxLength: 80 },
  day: { values: ['1', '2', 'n/a'] },
};
const TABLES = {
  t: PEOPLE,
  sites: { id: { unique: 100 }, region: { unique: 4 }, kind: { unique: 20 } },
};

const sexMap = (values) => ({ gender_concept_id: { from: 'sex', values } });
const joining = (on, rest = {}) => ({ steps: [{ join: 'sites', as: 's', on, ...rest }] });
const ALL_SEXES = { M: 8507, F: 8532, U: 0 };

function check(spec, tables = TABLES) {
  const profiles = new Map(Object.entries(tables).map(([name, it]) => [name, profileOf(name, it)]));
  return checkWithProfiles({ spec, model: CDM }, profiles);
}
const specOf = (...mappings) => parseSpec(specText({ source: sourceOf(TABLES), mappings }));
const said = (problems) =>
  problems.map(({ place, message }) => `${describePlace(place)}: ${message}`);

// Each case: what raises the check, its message, and a close neighbour that does not.
test.each([
  [
    'a required field is unmapped',
    person({ year_of_birth: undefined }),
    /^p: The required field year_of_birth/,
    person(),
  ],
  [
    'an arrow is prose',
    person({ gender_concept_id: { from: 'sex', logic: 'Ask' } }),
    /^p, gender_concept_id: It is required/,
    person(sexMap(ALL_SEXES)),
  ],
  [
    'a date goes into a number',
    person({ year_of_birth: 'born' }),
    /holds dates/,
    person({ birth_datetime: 'born' }),
  ],
  [
    'a source can be empty',
    person({ year_of_birth: 'year(died)' }),
    /^p, year_of_birth: .*died is empty in 90%/,
    person({ month_of_birth: 'month(died)' }),
  ],
  [
    'a source is too long',
    person({ race_source_value: 'remark' }),
    /remark has up to 80 characters, and this field holds 50/,
    person({ race_source_value: 'class' }),
  ],
  [
    'a source holds words',
    person({ day_of_birth: 'day' }),
    /day holds "n\/a", and this field a whole number/,
    person({ race_source_value: 'day' }),
  ],
  [
    'dates need a format',
    person({ birth_datetime: 'seen' }),
    /seen holds "31\/12\/2020"/,
    person({ birth_datetime: 'born' }),
  ],
  [
    'a value map lacks a value',
    person(sexMap({ M: 8507, F: 8532 })),
    /lacks "U", which sex holds/,
    person(sexMap({ M: 8507, F: 8532 }), { where: "sex <> 'U'" }),
  ],
  [
    'an entry is in another case',
    person(sexMap({ m: 8507, F: 8532, U: 0 })),
    /no "m" in sex. Did you mean "M"/,
    person({ gender_concept_id: { expression: 'lower(sex)', values: { m: 8507, f: 8532, u: 0 } } }),
  ],
  [
    'an entry was never seen',
    person(sexMap({ ...ALL_SEXES, X: 0 })),
    /no "X" in sex/,
    person({ race_concept_id: { from: 'code', values: { 'E11.9': 0, emergency: 0, X: 0 } } }),
  ],
  [
    'no filter covers a value',
    person({}, { where: "class = 'inpatient' or class = 'outpatient'" }),
    /^p: No filter names "urgent"/,
    person({}, { where: "class <> 'urgent'" }),
  ],
  [
    'a literal is one slip away',
    person({}, { where: "code <> 'emergnecy'" }),
    /no "emergnecy" in code. Did you mean "emergency"/,
    person({}, { where: "code <> 'E11.8'" }),
  ],
  [
    'a step has a slip',
    person({}, { steps: [{ filter: "class <> 'urgnt'" }] }),
    /Did you mean "urgent"/,
    person({}, { steps: [{ filter: "class <> 'urgent'" }] }),
  ],
  [
    'a rule has a slip',
    person({ day_of_birth: "case when sex = 'f' then 1 end" }),
    /Did you mean "F"/,
    person({ day_of_birth: "case when sex = 'F' then 1 end" }),
  ],
  [
    'a key repeats',
    person({}, { key: 'family' }),
    /^p: The key family is not unique/,
    person({}, { key: ['family', 'born'] }),
  ],
  [
    'a key of two fields has fewer combinations than there are rows',
    person({}, { key: ['sex', 'class'] }),
    /^p: The key sex, class is not unique/,
    person({}, { key: ['sex', 'family'] }),
  ],
  [
    'a join on two fields fans out',
    person({}, joining('class = s.region and sex = s.kind')),
    /region with kind repeats in sites/,
    person({}, joining('class = s.region and sex = s.id')),
  ],
  [
    'a join fans out',
    person({}, joining('class = s.region')),
    /region repeats in sites/,
    person({}, joining('class = s.id')),
  ],
  [
    'a concept is of another domain',
    person({ race_concept_id: 8507 }),
    /8507 \(MALE\) is of the domain Gender/,
    person({ race_concept_id: 8527 }),
  ],
])('%s, and its fix mends that', (_, raising, message, quiet) => {
  const spec = specOf(raising);
  const problems = check(spec);
  expect(said(problems)).toEqual([expect.stringMatching(message)]);
  expect(said(check(applyChanges(spec, problems[0].fixes[0].changes)))).toEqual([]);
  expect(said(check(specOf(quiet)))).toEqual([]);
});

test('a general value map may have more entries than the source has values', () => {
  const spare = { A: 0, B: 0, C: 0, D: 0 };
  expect(said(check(specOf(person(sexMap({ ...ALL_SEXES, ...spare })))))).toEqual([]);
});

test('a value that another mapping of the table takes is covered', () => {
  const inside = person({}, { where: "class = 'inpatient'" });
  const outside = person({}, { id: 'q', where: "class in ('outpatient', 'urgent')" });
  expect(said(check(specOf(inside, outside)))).toEqual([]);
});

test('a value map needs no entry for what a filter drops, also one that keeps empty values', () => {
  const fields = sexMap({ M: 8507, F: 8532 });
  const withWhere = (where) => said(check(specOf(person(fields, { where }))));
  expect(withWhere("sex <> 'U' or sex is null")).toEqual([]);
  expect(withWhere("sex <> 'U' or sex is not null")).toEqual([expect.stringMatching(/lacks "U"/)]);
});

test('a required end that can be empty is mended with its start', () => {
  const fields = {
    person_id: { from: 'id', references: 'person' },
    observation_period_start_date: 'born',
    observation_period_end_date: 'died',
    period_type_concept_id: 32817,
  };
  const [{ fixes }] = check(specOf(person(), { from: 't', to: 'observation_period', fields }));
  expect(fixes[0].changes).toMatchObject([{ rule: { expression: 'coalesce(died, born)' } }]);
});

test('a report that no longer matches the spec is named where the spec reads it', () => {
  const { born, remark: _, ...rest } = PEOPLE;
  const spec = specOf(person());
  expect(said(check(spec, { t: { ...rest, born } }))).toEqual([]);
  expect(said(check(spec, { t: { ...rest, borne: born } }))).toEqual([
    expect.stringMatching(/^t, born: The report has no t.born. Did you mean "borne"/),
  ]);
  expect(said(check(spec, { sites: TABLES.sites }))).toEqual([
    expect.stringMatching(/^t: The report has no t\./),
  ]);

  const retyped = { t: { ...rest, born: { type: 'INT' } } };
  const [problem] = check(spec, retyped);
  expect(problem.message).toMatch(/from DATE to INT/);
  expect(said(check(applyChanges(spec, problem.fixes[0].changes), retyped))).toEqual([]);
});

test('relations that read each other are a circle, and a chain is none', () => {
  const circle = (from) => {
    const relations = [
      { name: 'a', from: 'b' },
      { name: 'b', from },
    ];
    return said(check(parseSpec(specText({ source: sourceOf(TABLES), relations, mappings: [] }))));
  };
  expect(circle('a').join()).toMatch(/go in a circle/);
  expect(circle('t')).toEqual([]);
});

test('a vocabulary tells a concept that is not standard, and one that it lacks raises nothing', async () => {
  const vocabulary = scratchFolder({
    'CONCEPT.csv': [
      'concept_id,concept_name,domain_id,vocabulary_id,standard_concept,concept_code',
      '8552,Unknown,Race,Race,,UNK',
      '9,Other people,Race,Race,S,9',
    ].join('\n'),
  });
  const problems = async (id) =>
    said(
      await checkProject(
        { spec: specOf(person({ race_concept_id: id })), model: CDM },
        { vocabulary },
      ),
    );
  expect(await problems(8552)).toEqual([expect.stringMatching(/8552 \(Unknown\) is not standard/)]);
  expect(await problems(9)).toEqual([]);
  expect(await problems(10)).toEqual([]);
});

test('a withheld id with letters cannot be copied into a number, and becomes the key', () => {
  const profile = profileOf('t', PEOPLE);
  profile.fields[0].disclosure = { decision: 'withheld', shapes: ['A999'] };
  const problems = (spec) => checkWithProfiles({ spec, model: CDM }, new Map([['t', profile]]));
  const spec = specOf(person({ person_id: 'id' }, { key: undefined }));
  expect(said(problems(spec))).toEqual([expect.stringContaining('id holds text written as A999')]);
  expect(problems(applyChanges(spec, problems(spec)[0].fixes[0].changes))).toEqual([]);
});

test('a sum is not judged by how its parts were written', () => {
  const tables = { t: { ...PEOPLE, dose: { type: 'REAL', values: ['1,5', '2'] } } };
  const source = sourceOf(tables);
  source[0].fields.at(-1).format = 'decimal comma';
  const steps = [{ group: ['id', 'born'], aggregates: { total: 'sum(dose)' } }];
  const mappings = [person({ day_of_birth: 'total' }, { steps })];
  expect(said(check(parseSpec(specText({ source, mappings })), tables))).toEqual([]);
});

test('a file that is named without its extension is offered in full', () => {
  const tables = { 't.csv': PEOPLE };
  const spec = parseSpec(specText({ source: sourceOf(tables), mappings: [person()] }));
  expect(said(check(spec, tables)).join()).toContain('Did you mean "t.csv"?');
});

test('NULL among dates that have a format is a warning, whose fix makes it empty', () => {
  const tables = { t: { ...PEOPLE, seen: { values: ['NULL'], truncated: true } } };
  const source = sourceOf(tables);
  source[0].fields.find(({ name }) => name === 'seen').format = 'DD/MM/YYYY';
  const spec = parseSpec(specText({ source, mappings: [person({ birth_datetime: 'seen' })] }));
  const [problem] = check(spec, tables);
  expect(problem.message).toContain('seen holds "NULL"');
  expect(check(applyChanges(spec, problem.fixes[0].changes), tables)).toEqual([]);
});
