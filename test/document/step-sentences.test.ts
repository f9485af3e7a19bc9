import { expect, test } from 'vitest';
import { ruleSentence } from '../../generator/document/sentences/rule-sentences.ts';
import { stepStatements } from '../../generator/document/sentences/step-statements.ts';
import { plain } from '../../generator/document/text.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';

function mappingWith(rest) {
  const yaml = `{ version: 1, target: cdm-5.4, mappings: [{ from: t, to: person, ${rest} }] }`;
  return parseSpec(yaml, 'spec.yaml').mappings[0];
}

test.each([
  ['filter: a is null', 'Keep the rows where a is empty'],
  ['join: u, kind: anti, on: year(a) = u.b', 'where the year of a is u.b'],
  [
    'group: [a], aggregates: { n: count(), m: min(b) }',
    'n as the number of rows and m as the lowest b',
  ],
  [
    'window: { p: lag(a), q: "lead(a, 2)" }, order: [b]',
    'p as a one row earlier and q as a 2 rows later',
  ],
  ['derive: { a: year(x), b: day(x) }', 'Work out a as the year of x. Then work out b as'],
  ['merge: [a, b], per: [p], member: id', 'A reference to the id of any member finds the whole.'],
])('the step %s is in plain words', (step, words) => {
  const [statement] = stepStatements(mappingWith(`steps: [{ ${step} }]`).steps, undefined);
  expect(plain(statement)).toContain(words);
});

test.each([
  [
    'vocabulary: [SNOMED, LOINC]',
    'The standard concept of a in SNOMED or LOINC. Of several, the lowest id is taken. If there is none, it is 0. An empty code stays empty.',
  ],
  [
    'usagi: maps/units.csv, concept: unit, missing: reject',
    'The unit concept of a by the Usagi file units.csv. Of several, the lowest id is taken. If there is none, the row is rejected. An empty code stays empty.',
  ],
  [
    'references: location',
    'The id of the row of location whose key is a. If there is none, the row is rejected. An empty key stays empty.',
  ],
  [
    'references: location, missing: empty',
    'The id of the row of location whose key is a. If there is none, the field stays empty.',
  ],
])('the rule %s is a sentence', (rule, sentence) => {
  const [field] = mappingWith(`fields: { x: { from: a, ${rule} } }`).fields;
  expect(plain(ruleSentence(field.rule, { field, fills: [] }))).toBe(sentence);
});
