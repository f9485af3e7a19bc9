import { expect, test } from 'vitest';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';

test('an admitting source needs a concept of its domain, and a source concept does not', () => {
  const spec = parseSpec(`version: 1
target: cdm-5.3
mappings:
  - from: stays
    to: visit_occurrence
    fields: { admitting_source_concept_id: 8507, visit_source_concept_id: 8507 }
`);
  const problems = checkSpec(spec, builtInTarget('cdm-5.3'));
  expect(problems.filter(({ message }) => message.includes('8507'))).toMatchObject([
    { place: { target: 'admitting_source_concept_id' }, message: expect.stringContaining('Visit') },
  ]);
});
