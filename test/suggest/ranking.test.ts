import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { outcomesOf, scoreOf } from '../../bench/suggestions/score-spec.ts';
import { readRiahFile } from '../../host/riah/read-riah-file.ts';
import { openSpec, projectOf } from '../../host/spec/open-spec.ts';
import { applyChanges } from '../../spec/mapping/edits/spec-change.ts';
import { withStemTable } from '../../spec/mapping/with-stem-table.ts';
import { lexicon } from '../../spec/suggest/lexicon/lexicon.ts';
import { readName } from '../../spec/suggest/reading/read-name.ts';
import { suggestFields } from '../../spec/suggest/suggest-fields.ts';
import { suggestTables } from '../../spec/suggest/suggest-tables.ts';
import { BUILT_IN_TARGET_IDS, builtInTarget } from '../../spec/target/built-in-targets.ts';
import { needPublicData } from '../needs.ts';
import { CDM, labelledSpecs, specOf } from './labelled-specs.ts';

const add = (from, to) => ({ kind: 'add-mapping', from, to });

/** Each source field's best target, in the last mapping. */
function best(spec, model = CDM) {
  const { fields } = suggestFields({ spec, model }, spec.mappings.at(-1));
  return Object.fromEntries(fields.toReversed().map((it) => [it.sourceField, it.targetField]));
}

test.each([
  ['lastvisitdate', 'last visit date'],
  ['PATIENTENNUMMER', 'patienten nummer'],
  ['geboortedatum', 'geboorte datum'],
  ['admdt', 'adm dt'],
  ['dx12', 'dx 12'],
  ['Date_of_Birth', 'date of birth'],
  ['valid', 'valid'],
  ['xqzdatum', 'xqz datum'],
])('%s is read as %s', (name, words) => {
  expect(
    readName(name)
      .words.map(({ text }) => text)
      .join(' '),
  ).toBe(words);
});

test('the lexicon has only words that a name can yield', () => {
  expect([...lexicon().keys()].filter((word) => !/^[a-z][a-z\d]*$/.test(word))).toEqual([]);
});

test('a word is understood in the language of its table', () => {
  const target = (fields) =>
    best(applyChanges(specOf({ t: fields }), [add('t', 'measurement')])).data;
  expect(target('paziente esame data')).toBe('measurement_date');
  expect(target('patient test data')).toBe('value_as_number');
});

test('a key with a meaningless name is known by the tables that share it', () => {
  const spec = specOf({ people: 'zz sex', lab: 'row_id zz test', dx: 'zz code' });
  expect(best(applyChanges(spec, [add('people', 'person'), add('lab', 'measurement')])).zz).toBe(
    'person_id',
  );
});

test('an arrow that the user drew teaches the same name in another table', () => {
  const spec = applyChanges(specOf({ a: 'patid qq', b: 'patid qq' }), [
    add('a', 'drug_exposure'),
    add('b', 'measurement'),
  ]);
  const drawn = {
    kind: 'fill',
    mapping: 'a to drug_exposure',
    source: 'qq',
    target: 'provider_id',
  };
  expect(best(spec).qq).not.toBe('provider_id');
  expect(best(applyChanges(spec, [drawn])).qq).toBe('provider_id');
});

test('a single code is looked up first, and a series of codes is kept first', () => {
  const first = (fields) =>
    best(applyChanges(specOf({ t: fields }), [add('t', 'condition_occurrence')])).dx1;
  expect(first('patid dx1')).toBe('condition_concept_id');
  expect(first('patid dx1 dx2 dx3')).toBe('condition_source_value');
});

// Each row: the fields, their target table, and where one of them must go first.
test.each([
  ['patid qwzdt', 'measurement', 'qwzdt', 'measurement_date'],
  ['patid signed_by noted_at', 'note', 'signed_by', 'provider_id'],
  ['patid admit_date qwz_date', 'visit_occurrence', 'qwz_date', 'visit_end_date'],
  ['patid qwzid value', 'stem_table', 'qwzid', 'concept_id'],
  ['patid item itemid value', 'measurement', 'item', 'measurement_source_value'],
  ['patid chart_time value', 'measurement', 'chart_time', 'measurement_date'],
  ['patid visit_date hr sbp dbp bmi', 'measurement', 'hr', 'value_as_number'],
  ['patid survey_year smoker diet alcohol', 'observation', 'survey_year', 'observation_date'],
  ['cod_qwz icd10', 'condition_occurrence', 'cod_qwz', 'person_id'],
  ['patid ethnic_group', 'person', 'ethnic_group', 'race_concept_id'],
  ['patid hispanic', 'person', 'hispanic', 'ethnicity_concept_id'],
])('of %s to %s, %s goes to %s', (fields, table, field, target) => {
  const spec = applyChanges(specOf({ t: fields }), [add('t', table)]);
  expect(best(spec, withStemTable(CDM, spec))[field]).toBe(target);
});

test('a name that says nothing gets five candidates, for several jobs, and none is confident', () => {
  const spec = applyChanges(specOf({ t: 'patid admit_date qwzx' }), [add('t', 'visit_occurrence')]);
  const { fields } = suggestFields({ spec, model: CDM }, spec.mappings[0]);
  const own = fields.filter(({ sourceField }) => sourceField === 'qwzx');
  expect(own.map(({ confident }) => confident)).toEqual(Array(5).fill(false));
  expect(own.map(({ targetField }) => targetField)).toEqual(
    expect.arrayContaining(['visit_concept_id', 'care_site_id']),
  );
});

test('a description speaks for a name that says nothing', () => {
  const spec = specOf({ t: 'v1 v2' });
  spec.source[0].fields[0].description = 'Date of birth of the patient';
  spec.source[0].fields[1].description = 'Geslacht';
  expect(best(applyChanges(spec, [add('t', 'person')]))).toEqual({
    v1: 'year_of_birth',
    v2: 'gender_concept_id',
  });
});

test('a custom model is matched by meaning, across languages', () => {
  const table = (name, fields) => ({
    name,
    fields: fields.split(' ').map((name) => ({ name, type: 'text', required: false })),
  });
  const model = {
    name: 'warehouse',
    tables: [
      table('dim_provider', 'provider_nk specialty'),
      table('dim_patient', 'patient_nk city sex birth_date death_date'),
    ],
  };
  const spec = { ...specOf({ patienten: 'patientnr dob geslacht woonplaats' }), target: model };
  expect(suggestTables({ spec, model })[0].targetTable).toBe('dim_patient');
  expect(best(applyChanges(spec, [add('patienten', 'dim_patient')]), model)).toEqual({
    patientnr: 'patient_nk',
    dob: 'birth_date',
    geslacht: 'sex',
    woonplaats: 'city',
  });
});

test("no arrow is suggested into a natural key that the mapping's key fills", async () => {
  const { spec, model } = await openSpec('examples/diagnosis-bridge/spec.yaml');
  const keyed = spec.mappings.find(({ to }) => to === 'dim_patient');
  const targets = (mapping) => Object.values(best({ ...spec, mappings: [mapping] }, model));
  expect(targets({ ...keyed, key: [] })).toContain('patient_nk');
  expect(targets(keyed)).not.toContain('patient_nk');
});

test.each(BUILT_IN_TARGET_IDS)('every table of %s is ranked, and a visit gets its dates', (id) => {
  const model = builtInTarget(id);
  const source = specOf({ t: 'pat_id admit_dt disch_dt' });
  const all = model.tables.map(({ name }) => [
    name,
    best(applyChanges(source, [add('t', name)]), model),
  ]);
  expect(Object.fromEntries(all).visit_occurrence).toEqual({
    pat_id: 'person_id',
    admit_dt: 'visit_start_date',
    disch_dt: 'visit_end_date',
  });
});

test('the model-labelled examples do not get worse', () => {
  const score = scoreOf(labelledSpecs().flatMap(({ spec, model }) => outcomesOf(spec, model)));
  expect(score.first / score.fields).toBeGreaterThan(0.9);
  expect(score.inFive / score.fields).toBeGreaterThan(0.98);
});

const data = needPublicData();

describe.skipIf(!data)("ETL-Synthea's spec", () => {
  test('is drawn as its analysts drew it', async () => {
    const path = join(data, 'riah-specs/etl-synthea-v6-2019.json.gz');
    const { spec, model } = await projectOf((await readRiahFile(path)).spec, path);
    const score = scoreOf(outcomesOf(spec, model));
    expect(score.first / score.fields).toBeGreaterThan(0.9);
    expect(score.right / (score.confident + score.unmapped)).toBeGreaterThan(0.9);
  });
});
