import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { setRule } from '../../spec/mapping/edits/field-mappings.ts';
import { setCompleted, setLogic } from '../../spec/mapping/edits/notes.ts';
import { setRelation } from '../../spec/mapping/edits/relations.ts';
import { addMapping, removeMapping, setFilter } from '../../spec/mapping/edits/table-mappings.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { fuzz, unlessRefused } from '../fuzz/fuzz.ts';

const SPEC = `version: 1
target:   cdm-5.4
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
    expect(saved).toContain('target:   cdm-5.4');
    for (const remark of yaml.match(/remark \d/g) ?? []) expect(saved).toContain(remark);
  });
});

test('a comment at the start of a line within braces is no mistake', () => {
  const yaml = SPEC.replace('to: death\n', 'to: death\n# Ours\n');
  const spec = parseSpec(yaml);
  const mappings = spec.mappings.map((mapping) => ({ ...mapping, completed: true }));
  expect(printSpec({ ...spec, mappings }, yaml)).toContain('# Ours');
});

const TYPED = `---
# yaml-language-server: $schema=spec.schema.json
version: 1
target: "cdm-5.4"     # agreed in May

relations:
- name: adults
  from: people
  steps:
  # Children have a study of their own
  - filter: age >= 18
  - derive:
        born: year(dob)
        decade: floor(born / 10)

mappings:
# ---- People ----

# One each
- to: person
  from: people
  where: 'dob is not null'   # few
  logic: >
      Wrapped
      by hand.
  fields:
        year_of_birth:     year(dob)
        gender_concept_id: {from: sex, values: {M: "8507", F: 8532}}
        race_concept_id:
            values:
                'w': 8527      # white
            from: race
        person_source_value: ${'id || '.repeat(20)}id

- from: deaths
  to: death
  key: [id]
# The end
`;

describe.each([
  ['LF', '\n'],
  ['CRLF', '\r\n'],
])('in a spec typed by hand with %s, the saved text differs by the edit alone', (_, lineEnd) => {
  const spec = parseSpec(TYPED);
  const mapping = 'people to person';
  const [adults] = spec.relations;
  const [filter, derive] = adults.steps;
  const withSteps = (...steps) => setRelation(spec, { ...adults, steps });
  const withValue = (target, from, to) => {
    const { rule } = spec.mappings[0].fields.find((field) => field.target === target);
    const entries = [...rule.entries, { from, to }];
    return setRule(spec, { mapping, target }, { ...rule, entries });
  };
  const people = TYPED.slice(TYPED.indexOf('# One each'), TYPED.indexOf('- from: deaths'));

  test.each([
    ['a title', { ...spec, title: 'New' }, 'version: 1\n', 'version: 1\ntitle: New\n'],
    ['a text in quotes', setFilter(spec, mapping, 'a = b'), "'dob is not null'   #", "'a = b' #"],
    [
      'a text in a block',
      setLogic(spec, { kind: 'mapping', mapping }, 'Short.\n'),
      'Wrapped\n      by hand.',
      'Short.',
    ],
    [
      'a new key',
      setCompleted(spec, { kind: 'mapping', mapping: 'deaths to death' }, true),
      '[id]\n',
      '[id]\n  completed: true\n',
    ],
    ['a value in braces', withValue('gender_concept_id', 'U', '0'), '8532}', '8532, U: 0}'],
    [
      'a value on a line of its own',
      withValue('race_concept_id', 'b', '8516'),
      '# white\n',
      '# white\n                b: 8516\n',
    ],
    [
      'a new mapping',
      addMapping(spec, 'stays', 'note'),
      '# The end',
      '\n- from: stays\n  to: note\n# The end',
    ],
    ['a removed mapping, whose heading stays', removeMapping(spec, mapping), people, ''],
    [
      'an edited step below a new one',
      withSteps({ kind: 'union', tables: ['staff'] }, { ...filter, condition: 'age > 20' }, derive),
      '  # Children have a study of their own\n  - filter: age >= 18',
      '  - {union: [staff]}\n  # Children have a study of their own\n  - filter: age > 20',
    ],
    [
      'derived values in another order',
      withSteps(filter, {
        ...derive,
        values: [derive.values[1], derive.values[0], { name: 'one', expression: '1' }],
      }),
      'born: year(dob)\n        decade: floor(born / 10)',
      'decade: floor(born / 10)\n        born: year(dob)\n        one: 1',
    ],
  ])('%s', (_, edited, old, fresh) => {
    const typed = (yaml) => yaml.replaceAll('\n', lineEnd);
    expect(printSpec(edited, typed(TYPED))).toBe(typed(TYPED.replace(old, fresh)));
  });
});

test('an anchor and its alias stay where the edit touches neither', () => {
  const yaml = `version: 1
target: t
mappings:
  - { from: a, to: b, logic: &why Same }
  - { from: a, to: c, logic: *why }
`;
  expect(printSpec({ ...parseSpec(yaml), report: 'r.xlsx' }, yaml)).toBe(
    yaml.replace('target', 'report: r.xlsx\ntarget'),
  );
});

test('an alias that is written out keeps its own comments', () => {
  const yaml = `version: 1
target: t
mappings:
  - from: a
    to: b
    logic: &first id # Of the anchor
    key:
      - site
      # Above the alias
      - *first # Of the alias
`;
  const edited = setLogic(parseSpec(yaml), { kind: 'mapping', mapping: 'a to b' }, 'New');
  expect(printSpec(edited, yaml)).toBe(yaml.replace('&first id', 'New').replace('*first', 'id'));
});
