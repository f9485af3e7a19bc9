import { expect, test } from 'vitest';
import { matchVocabulary } from '../../host/suggest/match-vocabulary.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { withStemTable } from '../../spec/mapping/with-stem-table.ts';
import { findCodeSystems } from '../../spec/suggest/code-system-findings.ts';
import { dismiss } from '../../spec/suggest/dismissal.ts';
import { draftSpec } from '../../spec/suggest/draft-spec.ts';
import { suggestFields } from '../../spec/suggest/suggest-fields.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { csv } from '../csv.ts';
import { load } from '../load/load-files.ts';
import { scan } from '../scan/scan.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { CDM } from './labelled-specs.ts';
import { profileOf, sourceOf } from './profiles.ts';

function knowledgeOf(tables, mappings = []) {
  const profiles = new Map(Object.entries(tables).map(([name, it]) => [name, profileOf(name, it)]));
  return {
    spec: parseSpec(specText({ source: sourceOf(tables), mappings })),
    model: CDM,
    profiles,
  };
}

/** What `--apply` writes for a target field of the mapping from `t`. */
function applied(fields, to, target) {
  const { spec } = draftSpec(knowledgeOf({ t: fields }, [{ from: 't', to }]));
  return spec.mappings[0].fields.find((field) => field.target === target);
}

test.each([
  ['SNOMED CT', true, '44054006 38341003 195967001'],
  ['LOINC', true, '2093-3 4548-4 8480-6'],
  ['ATC', true, 'A10BA02 C07AB02 N02BE01'],
  ['ICD-10', true, 'E11.9 I10 J45.0'],
  ['ICD-10', true, 'E119 I10 J450'],
  ['ICD-9', true, '25000 4019 V5869'],
  ['CPT or HCPCS', true, '99213 36415 G0008'],
  ['NDC', true, '00093104801 68180051301 00378180010'],
  ['Read', true, 'C10.. G20.. H33z.'],
  [undefined, undefined, '44054007 38341004 195967002'],
  [undefined, undefined, '120 135 140'],
])('%s is told by its shape (%s): %s', (system, confident, values) => {
  const [found] = findCodeSystems(knowledgeOf({ t: { x: { values: values.split(' ') } } }));
  expect([found?.system, found?.confident]).toEqual([system, confident]);
});

test('codes that several systems could have are settled by a vocabulary', async () => {
  const knowledge = knowledgeOf({ drugs: { code: { values: ['860975', '314076', '310798'] } } });
  expect(findCodeSystems(knowledge)).toMatchObject([{ system: 'RxNorm', confident: false }]);
  const rows = ['860975', '314076', '310798'].map((code, id) => `${id},x,Drug,RxNorm,S,${code}`);
  const header = 'concept_id,concept_name,domain_id,vocabulary_id,standard_concept,concept_code';
  const download = scratchFolder({ 'CONCEPT.csv': [header, ...rows].join('\n') });
  const matches = await matchVocabulary(download, [...knowledge.profiles.values()]);
  expect(findCodeSystems({ ...knowledge, matches })).toMatchObject([
    { system: 'RxNorm', confident: true },
  ]);
});

test.each([
  ['sex', { values: ['M', 'F'] }, { M: '8507', F: '8532' }],
  ['geslacht', { values: ['M', 'V'] }, { M: '8507', V: '8532' }],
  ['sexo', { values: ['M', 'V'] }, { V: '8507', M: '8532' }],
  ['sexo', { values: ['H', 'M'] }, { H: '8507', M: '8532' }],
  ['sexo', { values: ['F', 'M'] }, { M: '8507', F: '8532' }],
  ['sex', { type: 'INT', labels: { 1: 'Female', 2: 'Male' } }, { 1: '8532', 2: '8507' }],
  ['sex', { type: 'INT', values: ['1', '2'] }, undefined],
  ['sexo', {}, undefined],
  ['sex', { values: ['F'] }, { F: '8532' }],
  ['gender', { values: ['M', 'U'] }, { M: '8507', U: '0' }],
  ['geschlecht', { values: ['weiblich'] }, { weiblich: '8532' }],
  ['sexo', { values: ['M'] }, undefined],
  ['sex', { values: ['M', 'Z'] }, undefined],
  ['geschlecht', { values: ['W'], truncated: true }, undefined],
])('the value map for %s with %j is applied only where it is certain', (name, field, expected) => {
  const entries = applied({ [name]: field }, 'person', 'gender_concept_id')?.rule?.entries;
  expect(entries && Object.fromEntries(entries.map(({ from, to }) => [from, to]))).toEqual(
    expected,
  );
});

test.each([
  [{ dob: {} }, 'year_of_birth', { expression: 'year(dob)' }],
  [{ dob_year: { type: 'INT' } }, 'year_of_birth', { arrows: [{ source: 'dob_year' }] }],
  [{ birth_day: { type: 'INT' } }, 'day_of_birth', { arrows: [{ source: 'birth_day' }] }],
  [{ yob: { type: 'INT', maxLength: 3 } }, 'year_of_birth', undefined],
])('%j fills %s with a part of a date, a copy or nothing', (fields, target, expected) => {
  const field = applied(fields, 'person', target);
  if (expected) expect(field.rule ?? field).toMatchObject(expected);
  else expect(field).toBeUndefined();
});

test('a value that too few rows have stays out of the spec', () => {
  const knowledge = knowledgeOf({ t: { race: { values: ['white', 'black', 'Sami'] } } }, [
    { from: 't', to: 'person' },
  ]);
  knowledge.profiles.get('t').fields[0].values[2].count = 5;
  const yaml = printSpec(draftSpec(knowledge).spec);
  expect(yaml).toContain('white: 8527');
  expect(yaml).not.toMatch(/sami/i);
});

test('a code of an unknown system gets prose, and is never copied into a concept', () => {
  const field = applied({ diagnosis_code: {} }, 'condition_occurrence', 'condition_concept_id');
  expect(field).toMatchObject({
    rule: undefined,
    logic: expect.stringContaining('standard concept'),
  });
});

test('a result with a decimal comma and no format is not read as a number unasked', () => {
  const rule = (value) =>
    applied({ result: { values: [value, 'neg'] } }, 'measurement', 'value_as_number')?.rule;
  expect(rule('5.5')).toMatchObject({ expression: 'try_cast(result as number)' });
  expect(rule('5,5')).toBeUndefined();
});

test('a result of which only a rare word is listed is still read as a number', () => {
  const rule = (truncated) =>
    applied({ result: { values: ['neg'], truncated } }, 'measurement', 'value_as_number')?.rule;
  expect(rule(true)).toMatchObject({ expression: 'try_cast(result as number)' });
  expect(rule(false)).toBeUndefined();
});

test('a table that a mapping joins is not suggested as unmapped', () => {
  const tables = { visits: { patid: {} }, patients: { patid: {}, sex: {} } };
  const sources = (steps) =>
    draftSpec(knowledgeOf(tables, [{ from: 'visits', to: 'visit_occurrence', steps }])).tables;
  expect(sources([])[0].sourceTable).toBe('patients');
  expect(sources([{ join: 'patients', as: 'p', on: 'patid = p.patid' }])).toEqual([]);
});

test('two fields that could be the person leave the choice to the user', () => {
  expect(applied({ patient_id: {}, member_id: {} }, 'measurement', 'person_id')).toBeUndefined();
  expect(applied({ patient_id: {}, doctor_id: {} }, 'measurement', 'person_id').rule.table).toBe(
    'person',
  );
});

test('a key that repeats is not applied, so its table is not mapped unasked', () => {
  const tables = (unique) =>
    draftSpec(knowledgeOf({ patients: { id: { unique }, sex: {}, dob: { type: 'DATE' } } })).tables;
  expect(tables(100)[0]).toMatchObject({ targetTable: 'person', confident: true });
  expect(tables(60)[0]).toMatchObject({ confident: false, lacks: ['a key'] });
});

test('a cohort of one sex gets its person mapping', () => {
  const fields = { id: { unique: 100 }, sex: { values: ['F'], unique: 1 }, dob: { type: 'DATE' } };
  const { spec } = draftSpec(knowledgeOf({ patients: fields }));
  expect(spec.mappings).toMatchObject([{ from: 'patients', to: 'person' }]);
});

test('what the user wrote or dismissed stays, and a second draft adds nothing', () => {
  const fields = { sex: { values: ['M', 'F'] }, dob: { type: 'DATE' } };
  const knowledge = knowledgeOf({ t: fields }, [
    { from: 't', to: 'person', fields: { year_of_birth: 1970 } },
  ]);
  const month = draftSpec(knowledge).applied.filter((it) => it.targetField === 'month_of_birth');
  const saved = parseSpec(printSpec(dismiss(knowledge.spec, month)));
  const { spec } = draftSpec({ ...knowledge, spec: saved });
  const rules = Object.fromEntries(
    spec.mappings[0].fields.map(({ target, rule }) => [target, rule]),
  );
  expect(rules).toMatchObject({
    year_of_birth: { value: '1970' },
    day_of_birth: { expression: 'day(dob)' },
  });
  expect(rules.month_of_birth).toBeUndefined();
  expect(draftSpec({ ...knowledge, spec }).changes).toEqual([]);
});

test('a Dutch draft loads as it is: formats, references, open ends and codes without a point', async () => {
  const dates = { values: ['31-12-2020', '01-02-2021'], truncated: true };
  const { spec } = draftSpec(
    knowledgeOf({
      patienten: {
        patientnr: { unique: 100 },
        geboortedatum: dates,
        geslacht: { values: ['M', 'V'] },
      },
      opnames: {
        opnamenr: { unique: 100 },
        patientnr: {},
        opnamedatum: dates,
        ontslagdatum: { ...dates, empty: 0.1 },
      },
      diagnoses: {
        patientnr: {},
        opnamenr: {},
        datum: dates,
        icd10: { values: ['E119', 'I10', 'J450'] },
      },
    }),
  );
  const vocabulary = scratchFolder({
    'CONCEPT.csv': `concept_id,concept_name,domain_id,vocabulary_id,concept_class_id,standard_concept,concept_code,invalid_reason
1,Diabetes,Condition,ICD10,Code,,E11.9,
2,Diabetes,Condition,SNOMED,Finding,S,44054006,`,
    'CONCEPT_RELATIONSHIP.csv':
      'concept_id_1,concept_id_2,relationship_id,invalid_reason\n1,2,Maps to,',
  });
  const { column } = await load(
    {},
    {
      'patienten.csv': 'patientnr,geboortedatum,geslacht\n7,03-04-1950,V\n',
      'opnames.csv': 'opnamenr,patientnr,opnamedatum,ontslagdatum\n9,7,05-06-2020,\n',
      'diagnoses.csv': 'patientnr,opnamenr,datum,icd10\n7,9,06-06-2020,E119\n',
    },
    { project: { spec, model: withStemTable(CDM, spec) }, vocabulary },
  );
  expect(column('person', 'month_of_birth')).toEqual(['4']);
  expect(column('person', 'gender_concept_id')).toEqual(['8532']);
  expect(column('visit_occurrence', 'visit_end_date')).toEqual(['2020-06-05']);
  expect(column('condition_occurrence', 'condition_concept_id')).toEqual(['2']);
  expect(column('condition_occurrence', 'visit_occurrence_id')).toEqual(['1']);
});

test("an ethnic group is the CDM's race, and its ethnicity only where it is Hispanic or not", () => {
  const rule = (fields, target) => applied(fields, 'person', target)?.rule;
  const groups = { ethnicity: { values: ['White', 'Asian', 'Black'] } };
  expect(rule(groups, 'race_concept_id').entries).toContainEqual({ from: 'Asian', to: '8515' });
  expect(rule(groups, 'ethnicity_concept_id')).toEqual({ kind: 'constant', value: '0' });

  const both = (...values) => ({ race: { values: ['white'] }, ethnicity: { values } });
  expect(rule(both('irish', 'tamil'), 'ethnicity_concept_id').value).toBe('0');
  expect(rule(both('hispanic', 'nonhispanic'), 'ethnicity_concept_id').kind).toBe('values');
});

test('a source that already has the names of the CDM is copied field by field', () => {
  const fields = { gender_concept_id: { type: 'INT' }, gender_source_value: {} };
  for (const name of Object.keys(fields)) {
    expect(applied(fields, 'person', name).arrows.map(({ source }) => source)).toEqual([name]);
  }
});

test("CDM 5.3's admitting source takes a standard concept, whatever its name ends in", () => {
  const knowledge = knowledgeOf({ t: { admission_source: {} } }, [
    { from: 't', to: 'visit_occurrence' },
  ]);
  const model = builtInTarget('cdm-5.3');
  const { fields } = suggestFields({ ...knowledge, model }, knowledge.spec.mappings[0]);
  const { changes } = fields.find((it) => it.targetField === 'admitting_source_concept_id');
  expect(changes).toMatchObject([{ logic: 'Find the standard concept of admission_source.' }]);
});

test('dates among which a SQL client wrote NULL are loaded by the first draft', async () => {
  const died = (n) => (n < 4 ? `2${n}/03/2021 00:00:00.000` : 'NULL');
  const left = (n) => (n < 4 ? `2${n}/06/2020` : 'NULL');
  const files = {
    'patients.csv': csv(
      'patient_id,sex,birth_date,death_date',
      40,
      (n) => `${n},F,1950-01-31,${died(n)}`,
    ),
    'visits.csv': csv(
      'visit_id,patient_id,class,start_date,end_date',
      40,
      (n) => `${n},${n},inpatient,2020-06-01,${left(n)}`,
    ),
  };
  const { tables } = await scan(files);
  const source = tables.map(({ name, fields }) => ({
    name,
    fields: fields.map(({ name, type, format }) => ({ name, type, format })),
  }));
  const { spec } = draftSpec({
    spec: parseSpec(specText({ source, mappings: [] })),
    model: CDM,
    profiles: new Map(tables.map((table) => [table.name, table])),
  });
  const { column } = await load({}, files, { project: { spec, model: CDM }, maxRejects: '0' });
  expect(column('death', 'death_date').sort()).toEqual([0, 1, 2, 3].map((n) => `2021-03-2${n}`));
  expect(new Set(column('visit_occurrence', 'visit_end_date'))).toEqual(
    new Set(['2020-06-01', '2020-06-20', '2020-06-21', '2020-06-22', '2020-06-23']),
  );
});
