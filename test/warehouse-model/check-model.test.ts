import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describePlace } from '../../spec/mapping/check/describe-place.ts';
import { BUILT_IN_TARGET_IDS, builtInTarget } from '../../spec/target/built-in-targets.ts';
import { parseModel } from '../../spec/target/yaml/parse-model.ts';
import { checkModel } from '../../spec/warehouse/check/check-model.ts';

const yaml = readFileSync(new URL('./clinic-model.yaml', import.meta.url), 'utf8');

const problemsOf = (text) =>
  checkModel(parseModel(text, 'model.yaml')).map(
    ({ place, message }) => `${describePlace(place)}: ${message}`,
  );

test('a sound warehouse and the built-in models have no problems', () => {
  expect(problemsOf(yaml)).toEqual([]);
  expect(BUILT_IN_TARGET_IDS.flatMap((id) => checkModel(builtInTarget(id)))).toEqual([]);
});

test.each([
  ['name: cohort_long', 'name: DIM_DATE', /^DIM_DATE: .*two tables/],
  ['name: smoker', 'name: Profile_wk', /^dim_profile, Profile_wk: .*two fields/],
  ['references: dim_district', 'references: dim_distrct', /district_wk: .*mean "dim_district"/],
  ['references: dim_district', 'references: cohort_long', /is a cohort, which has no ids/],
  [
    'references: dim_district',
    'references: { table: dim_district, field: district_nk }',
    /by its surrogate key, district_wk/,
  ],
  ['band_wk, type: integer, ref', 'band_wk, type: text, ref', /^fact_event, band_wk: .*integer/],
  ['grain: event_nk', 'grain: event_id', /^fact_event: Its grain names "event_id"/],
  ['grain: event_nk', 'grain: [event_nk, event_nk]', /names event_nk twice/],
  ['time: event_date', 'time: duration', /time names duration, which is integer/],
  ['partition: event_date', 'partition: month', /partition names "month"/],
  ['[ordered_on, resulted_on]', '[ordered_on, order_nk]', /days_to_result: Its lag names order_nk/],
  ['[region, city]', '[region, town]', /hierarchy place names "town"/],
  [', previous: previous_phone', '', /phone has history 3, which needs a field/],
  ['previous: previous_phone', 'previous: old', /"old", which is not a field/],
  ['previous: previous_phone', 'previous: phone', /phone has another part/],
  ['previous_phone, type: varchar(20)', 'previous_phone, type: date', /Make that varchar\(20\)/],
  ['history: 3', 'history: 1', /"previous" goes with history 3/],
  [', role: effective', '', /^dim_patient: History 2 needs the start/],
  [', role: end', '', /^dim_patient: History 2 needs the end/],
  ['boolean, role: current', 'date, role: end', /effective_to has the role "end" already/],
  ['boolean, role: current', 'date, role: current', /Make it a boolean/],
  ['name: code_nk', 'name: code', /^dim_diagnosis: A dimension needs a natural key/],
  ['code_nk, type: varchar(20)', 'code_nk, type: text, history: 3', /only an attribute has/],
  ['name: profile_wk, type: integer }', 'name: n, type: integer }', /has no surrogate key/],
  ['name: band_wk, type: integer }', 'name: band_wk, type: text }', /numbers a surrogate key/],
  [', role: weight', '', /^bridge_diagnosis: .*role "weight"/],
  ['float, role: weight', '"decimal(5)", role: weight', /has no decimals/],
  [', references: dim_diagnosis }', ' }', /^bridge_diagnosis: .*two fields with "references"/],
  ['kind: bridge', 'kind: fact', /^dim_diagnosis_group: .*has none/],
  [', role: high', '', /^dim_age_band: .*role "high"/],
  ['kind: band', 'kind: band\n    type: periodic', /"type" is a setting of a fact/],
  ['measure: sum }', 'history: 2 }', /duration: "history" is for a field of a dimension/],
  ['integer, measure: sum }', 'text, measure: sum }', /a measure with sum is a number/],
  ['to: 2020-12-31', 'to: 2020-02-30', /names "2020-02-30"/],
  ['to: 2020-12-31', 'to: 2019-12-31', /ends before it starts/],
  ['of: fact_event', 'of: agg_event_year', /made from itself/],
  ['of: fact_event', 'of: fact_events', /Did you mean "fact_event"/],
  ['view: dim_event_date', 'view: dim_patient', /has the name of a table/],
  ['references: dim_date, view', 'view', /"view" goes with "references"/],
])('%s, changed to %s, is reported', (sound, mistaken, message) => {
  expect(problemsOf(yaml.replace(sound, mistaken))).toContainEqual(expect.stringMatching(message));
});

test('True is true, and a type that a comma cuts in two is explained', () => {
  const model = (field) =>
    parseModel(`name: m\ntables: [{ name: t, fields: [${field}] }]`, 'm.yaml');
  expect(model('{ name: a, type: date, required: True }').tables[0].fields[0].required).toBe(true);
  expect(() => model('{ name: a, type: decimal(5,2) }')).toThrow(
    'put quotes around text that holds a comma',
  );
});
