import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { fuzz, unlessRefused } from '../fuzz/fuzz.ts';

const SPEC = `version: 1
target: cdm-5.4
relations:
  - name: firsts
    from: a.csv
    steps: [{pick: first, per: [born], order: [born]}]
mappings:
  - from:   a.csv
    to: person
    fields:
        year_of_birth: {from: born,    logic: "As it is"}
    logic: |
      The last line.
  - { from: b.csv,
      to: death
    }
  - from: c.csv
    to: note
    logic: |+
      With its empty line.

source:
  - name: a.csv
    fields: [{name: born}]
    comment: >
      The end.
`;

test('a relation, a mapping or a table that was not edited is saved letter for letter', () => {
  const spec = parseSpec(SPEC);
  const saved = printSpec({ ...spec, mappings: spec.mappings.toReversed() }, SPEC);
  expect(saved).toContain(SPEC.slice(SPEC.indexOf('  - from:   a'), SPEC.indexOf('  - {')));
  expect(saved).toContain(SPEC.slice(SPEC.indexOf('relations:'), SPEC.indexOf('mappings:')));
  expect(saved).toContain(SPEC.slice(SPEC.indexOf('source:')));
  expect(parseSpec(saved).mappings.map(({ to }) => to)).toEqual(['note', 'death', 'person']);
});

test('comments and empty lines in any place survive a save, and change no text', () => {
  const lines = SPEC.split('\n');
  const addition = fc.tuple(fc.nat(lines.length), fc.nat(7), fc.boolean());
  const edit = fc.tuple(fc.boolean(), fc.nat(3));
  return fuzz(150, fc.tuple(fc.array(addition, { maxLength: 4 }), edit), async ([added, edit]) => {
    const yaml = added
      .reduce(
        (text, [at, indent, isComment], number) =>
          text.toSpliced(at, 0, isComment ? `${' '.repeat(indent)}# remark ${number}` : ''),
        lines,
      )
      .join('\n');
    const spec = await unlessRefused(() => parseSpec(yaml));
    if (!spec) return;
    const [isReversed, completed] = edit;
    const mappings = spec.mappings.map((it, at) => ({ ...it, completed: at === completed }));
    const edited = { ...spec, title: 'New', mappings: isReversed ? mappings.reverse() : mappings };

    const saved = printSpec(edited, yaml);
    expect(parseSpec(saved)).toEqual(edited);
    for (const remark of yaml.match(/remark \d/g) ?? []) expect(saved).toContain(remark);
  });
});

test('a comment at the start of a line within braces is no mistake', () => {
  const yaml = SPEC.replace('to: death\n', 'to: death\n# Ours\n');
  const spec = parseSpec(yaml);
  const mappings = spec.mappings.map((mapping) => ({ ...mapping, completed: true }));
  expect(printSpec({ ...spec, mappings }, yaml)).toContain('# Ours');
});
