import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDocument } from '../../spec/mapping/yaml/read-document.ts';
import { readQuickly } from '../../spec/mapping/yaml/read-quickly.ts';
import { slipsIn } from '../fuzz/fuzz.ts';

const SPEC = `version: 1
target: cdm-5.4 # a comment
mappings:
  - from: a.csv
    to: person
    key: [id, "no"]
    completed: true
    logic: |
      One line.

      Another.
    comment: >-
      Folded
      text.
    fields:
      x: { from: A, values: { 007: 1.50, NULL: ~, 'it''s': 1e3, "\\u00e9": 1e-7 }, else: 0x1F }
      y: year(B)
        + 1
      z:
        constant:
`;

test('the example is read the quick way, and as the full reader reads it', () => {
  for (const yaml of [
    SPEC,
    SPEC.replaceAll('\n', '\r\n'),
    readFileSync('examples/clinic/spec.yaml', 'utf8'),
  ]) {
    expect(readQuickly(yaml)).toEqual(readDocument(yaml, 'spec'));
  }
});

test('whatever a slip of the hand does to a spec, the quick reader agrees or stands back', () => {
  const signs = [...' \t\n:-#,"\'{}[]&*!|>%@`?\\0.~', ': ', ' #', '\n  ', '- '];
  let agreed = 0;
  const property = fc.property(slipsIn(fc.constant(SPEC), signs, 2), (yaml) => {
    const spec = readQuickly(yaml);
    if (!spec) return;
    expect(spec, yaml).toEqual(readDocument(yaml, yaml));
    agreed++;
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(agreed).toBeGreaterThan(300);
});
