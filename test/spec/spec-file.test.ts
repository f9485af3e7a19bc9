import { readFileSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addArrow, removeArrow, setRule } from '../../spec/mapping/edits/field-mappings.ts';
import { setComment, setCompleted, setLogic } from '../../spec/mapping/edits/notes.ts';
import {
  addMapping,
  removeMapping,
  setFilter,
  setKey,
} from '../../spec/mapping/edits/table-mappings.ts';
import { effectiveRule } from '../../spec/mapping/field-rule.ts';
import { newSpec } from '../../spec/mapping/new-spec.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { orderedTargetTables } from '../../spec/mapping/target-order.ts';
import { specJsonSchema } from '../../spec/mapping/yaml/spec-file.ts';
import { modelJsonSchema } from '../../spec/target/yaml/model-file.ts';

const HAND_WRITTEN = `# Our clinic
version: 1
target: cdm-5.4
mappings:
  # People first
  - from: patients.csv
    to: person
    key: Id # the natural key
    where: BIRTHDATE is not null
    logic: One person per patient.
    fields:
      year_of_birth: year(BIRTHDATE) # ask the registry
      gender_concept_id: { from: GENDER, values: { M: 8507, F: 8532 }, else: 0 }
      race_concept_id: { constant: 0 }
  # Then what they have
  - from: conditions.csv
    to: condition_occurrence
    fields:
      person_id: { from: PATIENT, references: person }
      condition_start_date: START
`;
const PEOPLE = 'patients.csv to person';
const specWith = (fields) =>
  `version: 1\ntarget: cdm-5.4\nmappings:\n  - from: a\n    to: b\n    fields:\n      ${fields}\n`;
const fieldOf = (yaml) => parseSpec(specWith(yaml)).mappings[0].fields[0];

describe('reading', () => {
  test('short forms become arrows and rules', () => {
    const [people, conditions] = parseSpec(HAND_WRITTEN).mappings;
    expect(people).toMatchObject({ id: PEOPLE, key: ['Id'], where: 'BIRTHDATE is not null' });
    expect(people.fields).toMatchObject([
      { arrows: [{ source: 'BIRTHDATE' }], rule: { expression: 'year(BIRTHDATE)' } },
      { arrows: [{ source: 'GENDER' }], rule: { kind: 'values', otherwise: '0' } },
      { arrows: [], rule: { kind: 'constant', value: '0' } },
    ]);
    expect(conditions.fields.map(effectiveRule)).toEqual([
      { kind: 'reference', table: 'person' },
      { kind: 'copy' },
    ]);
  });

  test('an arrow with prose alone is valid and has no rule to run', () => {
    const field = fieldOf('x: { from: A, logic: Look it up }');
    expect(field.arrows[0].logic).toBe('Look it up');
    expect(effectiveRule(field)).toBeUndefined();
  });

  test('codes keep their spelling', () => {
    const { rule } = fieldOf('x: { from: A, values: { 007: 1.50, null: 12345678901234567890 } }');
    expect(rule.entries).toEqual([
      { from: '007', to: '1.50' },
      { from: 'null', to: '12345678901234567890' },
    ]);
  });

  test.each([
    [specWith('x: { from: A, logik: B }'), /line 7: "logik" is not a key.*Did you mean "logic"/],
    [specWith('x: { from: A, logic: one, then two }'), /line 7: .*quotes around text/],
    [specWith('x: { constant: 1, expression: A }'), /line 7: .*both "constant" and "expression"/],
    [specWith('x: { from: A, else: 0 }'), /line 7: .*"else" without "values"/],
    [specWith('x: { from: A, completed: yes }'), /line 7: "completed" must be true or false/],
    [specWith('x:'), /line 7: "x" has no value/],
    [specWith('x: A\n      x: B'), /line 8: .*Remove one/],
    [specWith('x: A\n      X: B'), /line 8: .*mapped twice/],
    [specWith("x: 'a' || B"), /line 7: .*Put quotes around/],
    [specWith('x: *A'), /Put quotes around text that starts with "\*"/],
    [`${specWith('x: A')}  - { from: a, to: b }`, /line 8: .*"id" of its own/],
    ['version: 1\ntarget: t\nmappings:\n  - from: a\n', /line 4: "to" is missing/],
    ['version: 2\ntarget: t\nnovelty: 1', /^spec.yaml, line 1: .*update Warren[^\n]*$/],
    ['', /not a spec/],
  ])('a mistake gets its line and remedy: %j', (yaml, message) => {
    expect(() => parseSpec(yaml, 'spec.yaml')).toThrow(message);
  });

  test.each([
    ['spec', specJsonSchema],
    ['model', modelJsonSchema],
  ])('the published JSON Schema of a %s is the one that the reader enforces', (kind, enforced) => {
    const file = `docs/${kind}.schema.json`;
    if (process.env.WARREN_UPDATE_SCHEMA) writeFileSync(file, JSON.stringify(enforced(), null, 2));
    const remedy = 'Run this test with WARREN_UPDATE_SCHEMA=1, then `npm run format`';
    expect(JSON.parse(readFileSync(file, 'utf8')), remedy).toEqual(enforced());
  });

  test('the target keeps the order that the user gave it', () => {
    const spec = parseSpec(
      'version: 1\ntarget: t\ntargetOrder: [B]\ntargetNotes: [{ name: a, fieldOrder: [y] }]',
    );
    const fields = [{ name: 'x' }, { name: 'y' }];
    const model = { name: 't', tables: ['a', 'b'].map((name) => ({ name, fields })) };
    expect(orderedTargetTables(spec, model)).toMatchObject([
      { name: 'b' },
      { name: 'a', fields: [{ name: 'y' }, { name: 'x' }] },
    ]);
  });
});

describe('saving', () => {
  const spec = parseSpec(HAND_WRITTEN);

  test('an edit changes its own line and no other', () => {
    const rule = { kind: 'expression', expression: 'year(DOB)' };
    const edited = setRule(spec, { mapping: PEOPLE, target: 'year_of_birth' }, rule);
    expect(printSpec(edited, HAND_WRITTEN)).toBe(HAND_WRITTEN.replace('(BIRTHDATE)', '(DOB)'));
  });

  test('a comment stays when its short form grows', () => {
    const arrow = { kind: 'arrow', mapping: PEOPLE, source: 'BIRTHDATE', target: 'year_of_birth' };
    expect(printSpec(setLogic(spec, arrow, 'The year.'), HAND_WRITTEN)).toContain(
      '# ask the registry',
    );
  });

  test('a removed mapping takes only its own comments with it', () => {
    const yaml = printSpec(removeMapping(spec, PEOPLE), HAND_WRITTEN);
    expect(yaml).toContain('# Then what they have');
    expect(yaml).not.toContain('# People first');
  });

  test('an edit does not reach another field through an alias', () => {
    const yaml = specWith('x: &same { from: A, references: p }\n      y: *same');
    const edited = setRule(parseSpec(yaml), { mapping: 'a to b', target: 'x' }, { kind: 'copy' });
    expect(parseSpec(printSpec(edited, yaml))).toEqual(edited);
  });

  test('a new spec holds the structure of the report and none of its values', () => {
    const field = { name: 'DOB', type: 'DATE', format: 'DD/MM/YYYY', description: 'Born' };
    const values = [{ value: '31/12/1950', count: 30 }];
    const tables = [{ name: 'p.csv', description: '', fields: [{ ...field, values }] }];
    const yaml = printSpec(newSpec({ tables }, 'cdm-5.4', 'ScanReport.xlsx'));
    expect(parseSpec(yaml).source[0].fields).toEqual([{ ...field, comment: '' }]);
    expect(yaml).not.toContain('1950');
  });

  test('a custom model and both sides of the stem table are kept', () => {
    const id = { name: 'id', type: 'integer', required: true, primaryKey: true };
    const model = { name: 'Own', tables: [{ name: 'stem_table', fields: [id] }] };
    const stem = { name: 'stem_table', description: '', comment: '', stem: true, fields: [] };
    const own = { ...newSpec({ tables: [] }, model), source: [stem] };
    expect(parseSpec(printSpec(own))).toEqual(own);
  });

  test('any series of edits reads back as it was saved', () => {
    const names = ['A', 'Birth Date', '007', 'end', 'true', 'a: b'];
    const fields = names.map((name) => ({ name, type: 'VARCHAR', description: '' }));
    const start = newSpec({ tables: [{ name: 's', description: '', fields }] }, 'cdm-5.4');
    const prose = fc.oneof(
      fc.string({ unit: 'grapheme' }),
      fc.constantFrom('', 'a\nb\n', ' # x', '007', 'null', 'word '.repeat(40), 'a\r\nb'),
    );
    const mapping = fc.constantFrom('s to t', 's to t 2');
    const ends = { mapping, source: fc.constantFrom(...names), target: fc.constantFrom('x', 'y') };
    const place = fc.record({ kind: fc.constantFrom('mapping', 'field', 'arrow'), ...ends });
    const rule = fc.oneof(
      fc.constantFrom(undefined, { kind: 'copy' }, { kind: 'reference', table: 't' }),
      fc.option(prose).map((value) => ({ kind: 'constant', value })),
      fc
        .constantFrom('A', '1', 'upper(a) || "end"', 'Birth Date', 'year(')
        .map((expression) => ({ kind: 'expression', expression })),
      prose.map((from) => ({ kind: 'values', entries: [{ from, to: '01' }], otherwise: null })),
    );
    const side = fc.constantFrom('source', 'target');
    const edit = fc.oneof(
      fc.constant([addMapping, 's', 't']),
      fc.tuple(fc.constant(removeMapping), mapping),
      fc.tuple(fc.constantFrom(addArrow, addArrow, removeArrow), fc.record(ends)),
      fc.tuple(fc.constant(setRule), fc.record(ends), rule),
      fc.tuple(fc.constantFrom(setLogic, setComment), place, prose),
      fc.tuple(fc.constant(setCompleted), place, fc.boolean()),
      fc.tuple(fc.constant(setKey), mapping, fc.subarray(names)),
      fc.tuple(fc.constant(setFilter), mapping, prose),
      fc.tuple(
        fc.constant(setComment),
        side.map((name) => ({ kind: `${name}-field`, table: 's', field: 'A' })),
        prose,
      ),
    );
    fc.assert(
      fc.property(fc.array(edit, { minLength: 15, maxLength: 25 }), (edits) => {
        let current = addMapping(start, 's', 't');
        let yaml = printSpec(current);
        for (const [apply, ...args] of edits) {
          current = apply(current, ...args);
          yaml = printSpec(current, yaml);
        }
        expect(parseSpec(yaml)).toEqual(current);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe('editing', () => {
  const spec = parseSpec(HAND_WRITTEN);
  const ends = { mapping: PEOPLE, source: 'BIRTHDATE', target: 'year_of_birth' };

  test('a second mapping of a pair has its own id and notes', () => {
    const twice = addMapping(spec, 'patients.csv', 'person');
    const second = twice.mappings.at(-1);
    expect(second).toMatchObject({ id: `${PEOPLE} 2`, logic: '' });
    expect(parseSpec(printSpec(removeMapping(twice, PEOPLE))).mappings.at(-1).id).toBe(second.id);
  });

  test('removing an arrow removes the rule that reads it', () => {
    const targets = removeArrow(spec, ends).mappings[0].fields.map((field) => field.target);
    expect(targets).toEqual(['gender_concept_id', 'race_concept_id']);
  });

  test('an edit that changes nothing returns the same spec', () => {
    expect(addArrow(spec, ends)).toBe(spec);
    expect(setLogic(spec, { kind: 'mapping', mapping: 'gone' }, 'x')).toBe(spec);
  });
});
