import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addStem } from '../../spec/mapping/edits/stem.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { withStemTable } from '../../spec/mapping/with-stem-table.ts';
import { exportSpec } from '../../spec/riah/export-spec.ts';
import { importSpec } from '../../spec/riah/import-spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { arrow, etl, field, shownBy, table } from './riah-file.ts';

const SOURCE = `
source:
  - name: patients.csv
    fields: [{ name: Id }, { name: GENDER }, { name: BORN }]
`;

function exported(yaml) {
  const spec = parseSpec(`version: 1\ntarget: cdm-5.4\n${yaml}${SOURCE}`);
  const { json, remarks } = exportSpec(spec, builtInTarget('cdm-5.4'));
  return { spec, json, remarks, shown: shownBy(json) };
}

describe('what Rabbit-in-a-Hat cannot express', () => {
  test('rules, keys and filters become logic', () => {
    const { shown, remarks } = exported(`
mappings:
  - from: patients.csv
    to: person
    key: Id
    where: BORN is not null
    logic: One each.
    fields:
      year_of_birth: { expression: year(BORN), logic: Ask the registry. }
      gender_concept_id: { from: GENDER, values: { M: 8507 }, else: 0 }
      race_concept_id: { constant: 0, comment: Not recorded. }
`);
    expect(shown.mappings).toMatchObject([
      {
        logic:
          'One each.\n\nKey: Id\n\nOnly rows where: BORN is not null\n\nrace_concept_id: Rule: always 0',
        comment: 'race_concept_id: Not recorded.',
        arrows: [
          { ends: 'BORN > year_of_birth', logic: 'Ask the registry.\n\nRule: year(BORN)' },
          {
            ends: 'GENDER > gender_concept_id',
            logic: 'Rule: map the values\nM -> 8507\nanything else -> 0',
          },
        ],
      },
    ]);
    expect(remarks).toEqual([expect.stringContaining('written out as logic')]);
  });

  test('the mappings of one pair become one, and each note names its mapping', () => {
    const { shown, remarks } = exported(`
mappings:
  - { id: sex, from: patients.csv, to: observation, logic: A, fields: { person_id: Id } }
  - id: birth
    from: patients.csv
    to: observation
    logic: B
    fields: { person_id: { from: Id, logic: C } }
`);
    expect(shown.mappings).toMatchObject([
      { logic: '[sex] A\n\n[birth] B', arrows: [{ logic: '[sex]\n\n[birth] C' }] },
    ]);
    expect(remarks).toEqual([expect.stringContaining('The 2 mappings from "patients.csv"')]);
  });

  test('an orphan gets stand-ins for its ends, and is an orphan again after an import', () => {
    const { spec, json, shown, remarks } = exported(`
mappings:
  - { from: gone.csv, to: person, fields: { shoe_size: { from: SIZE, logic: In inches. } } }
`);
    expect(shown.source.map(({ name }) => name)).toEqual(['patients.csv', 'gone.csv']);
    expect(remarks).toEqual([expect.stringContaining('orphans')]);
    expect(importSpec(json).spec).toEqual(spec);
  });
});

test("the stem table of a built-in model is on both sides, and comes back as that model's", () => {
  const model = builtInTarget('cdm-5.4');
  const spec = addStem(exported('').spec, model);
  const { json } = exportSpec(spec, withStemTable(model, spec));
  const { source, target } = shownBy(json);
  expect([...source, ...target].filter(({ stem }) => stem)).toHaveLength(2);
  expect(importSpec(json).spec).toEqual(spec);
});

test('what is left out is said', () => {
  const { remarks } = exported('formerSource: [{ name: old.csv, comment: Gone., fields: [] }]');
  expect(remarks).toEqual([expect.stringContaining('left out')]);
});

test('a built-in model comes back as that model, in the order that it was given', () => {
  const { spec, json, shown } = exported(`
targetOrder: [death, person]
targetNotes: [{ name: death, comment: Rare., fields: [{ name: person_id, comment: Once. }] }]
`);
  expect(json.cdmDb.dbName).toBe('CDMV5.4');
  const back = importSpec(json).spec;
  expect(back).toMatchObject({ target: 'cdm-5.4', targetNotes: spec.targetNotes });
  expect(back.targetOrder).toEqual(['death']);
  expect(shown.target[0].name).toBe('death');
});

const awkward = fc.constantFrom('007', 'null', 'true', ' ', 'a: b', '#c', 'x\r\ny\n', '*', '1.50');
const prose = fc.oneof(fc.constant(''), awkward, fc.string({ unit: 'grapheme', maxLength: 8 }));
const name = prose.filter((text) => text !== '');
const byName = { selector: (item) => item.name.toLowerCase(), minLength: 1, maxLength: 4 };
const fields = fc.uniqueArray(
  fc.record({ name, comment: prose, type: fc.constant('INT') }),
  byName,
);
const tables = fc.uniqueArray(fc.record({ name, comment: prose, fields }), byName);
const notes = fc.record({ logic: prose, comment: prose, isCompleted: fc.boolean() });
const links = (more) => fc.array(fc.record({ from: fc.nat(), to: fc.nat(), notes, ...more }));

/** Arrows between the items that the numbers pick, without a repeat. */
function draw(wanted, sources, targets) {
  const drawn = wanted.map((link) => ({
    ...link,
    from: sources[link.from % sources.length],
    to: targets[link.to % targets.length],
  }));
  return [
    ...new Map(drawn.map((link) => [`${link.from['@id']} ${link.to['@id']}`, link])).values(),
  ];
}

const anyFile = fc.tuple(tables, tables, links({ arrows: links({}) })).map(([from, to, wanted]) => {
  let id = 0;
  const build = ({ name, fields, comment }) =>
    table(
      ++id,
      name,
      fields.map((each) => field(++id, each.name, each)),
      { comment },
    );
  const [source, target] = [from.map(build), to.map(build)];
  const write = (link) => arrow(link.from['@id'], link.to['@id'], link.notes);
  const pairs = draw(wanted, source, target);
  const fieldArrows = pairs.map((pair) => [
    write({ ...pair, notes: {} }),
    draw(pair.arrows, pair.from.fields['@items'], pair.to.fields['@items']).map(write),
  ]);
  return etl({ source, target, tableArrows: pairs.map(write), fieldArrows });
});

test('any file shows the same after import, saving as YAML, opening and export', () => {
  const property = fc.property(anyFile, (json) => {
    const { spec, remarks } = importSpec(json);
    const reopened = parseSpec(printSpec(spec));
    const back = exportSpec(reopened, reopened.target);
    expect(shownBy(back.json)).toEqual(shownBy(json));
    expect([...remarks, ...back.remarks]).toEqual([]);
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});
