import { expect, test } from 'vitest';
import { clinicSpec } from './clinic.ts';
import { HOSPITAL } from './hospital.ts';
import { problemsOf } from './star.ts';

test.for([
  [
    '    key: id\n    fields: { city',
    '    fields: { city',
    /by their key\. Give the mapping a key/,
  ],
  ['city: city,', 'city: city, until: changed,', /Warren fills it from the history/],
  ['city: city,', 'city: city, old_phone: phone,', /Warren fills it from the history/],
  ['city: city,', 'city: city, patient_wk: { expression: id },', /Warren numbers the surrogate/],
  ['day: day, ', '', /valid at day\. Give that field a copy/],
  ['    key: id\n    fields: { day', '    fields: { day', /visit_nk gets the mapping's key/],
  ['references: dim_patient, ', 'references: dim_patient, at: "true"', /a date and time is needed/],
])('check tells of %j as %j', ([written, changed, message]) => {
  expect(problemsOf(clinicSpec().replace(written, changed)).at(-1)).toMatch(message);
});

test.for([
  ['[sex, smoker, age]', '[sex, age]', /attributes sex, smoker, age_wk\. List a field for each/],
  ['{ from: age, references', '{ from: [age, sex], references', /A band is found by one value/],
  [
    '{ from: age, references',
    '{ from: age, missing: infer, references',
    /Only a dimension has late/,
  ],
  ['{ from: age, references', '{ from: age, at: day, references', /dim_age has no versions/],
  ['{ from: boss, ', '{ from: boss, at: changed, ', /takes the time of its own row/],
  ['{ from: boss, ', '{ from: boss, missing: empty, ', /gets a late-arriving member/],
  ['[site, ward]', '[ward]', /The key of dim_ward has 2 parts/],
])('check tells of %j as %j', ([written, changed, message]) => {
  expect(problemsOf(HOSPITAL.replace(written, changed))).toEqual([expect.stringMatching(message)]);
});
