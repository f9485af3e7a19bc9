import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { renameInExpression } from '../../spec/expression/spelling.ts';
import { namesIn } from '../../spec/expression/tokens.ts';
import { drawArrow } from '../../spec/mapping/edits/draw-arrow.ts';
import { setHidden } from '../../spec/mapping/edits/hide.ts';
import { moveArrow, moveMapping } from '../../spec/mapping/edits/move-ends.ts';
import { reorderTarget } from '../../spec/mapping/edits/reorder.ts';
import { addStem, removeStem } from '../../spec/mapping/edits/stem.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { orderedTargetTables } from '../../spec/mapping/target-order.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';

const CDM = builtInTarget('cdm-5.4');
const ID = 'a to person';

function specWith(fields, more = '') {
  return parseSpec(`
version: 1
target: cdm-5.4
mappings:
  - { from: a, to: person, fields: { ${fields} } }
  ${more}
source:
  - { name: a, fields: [{ name: x }, { name: y }, { name: 2nd dose }] }
  - { name: b, fields: [{ name: x }] }
`);
}

describe("moving an arrow's end", () => {
  const move = (spec, source, target, to) => moveArrow(spec, { mapping: ID, source, target }, to);

  test('takes a value map along', () => {
    const moved = move(specWith('p: { from: x, values: { M: 1 } }'), 'x', 'p', {
      source: 'x',
      target: 'q',
    });
    expect(moved).toEqual(specWith('q: { from: x, values: { M: 1 } }'));
  });

  test('onto another arrow keeps the logic of both', () => {
    const spec = specWith('p: { from: x, logic: One }, q: { from: x, logic: Two }');
    const [field, ...others] = move(spec, 'x', 'p', { source: 'x', target: 'q' }).mappings[0]
      .fields;
    expect([field.arrows[0].logic, others]).toEqual(['Two\n\nOne', []]);
  });

  test('to another source changes that field alone in an expression of several', () => {
    const moved = move(specWith('p: x || y'), 'x', 'p', { source: '2nd dose', target: 'p' });
    const [field] = moved.mappings[0].fields;
    expect(field.rule.expression).toBe('"2nd dose" || y');
    expect(field.arrows.map(({ source }) => source).sort()).toEqual(['2nd dose', 'y']);
  });

  test('to another target leaves an expression of several with the other arrows', () => {
    const moved = move(specWith('p: x || y'), 'x', 'p', { source: 'x', target: 'q' });
    expect(moved).toEqual(specWith('p: y, q: x'));
  });

  test('of a table mapping onto a pair that has one gives it an id of its own', () => {
    const moved = moveMapping(specWith('p: x', '- { from: b, to: person }'), ID, 'b', 'person');
    expect(moved.mappings.map(({ id }) => id)).toEqual(['b to person 2', 'b to person']);
    expect(moved.mappings[0].fields).toHaveLength(1);
  });
});

test('renaming a field in an expression spares text, functions and types', () => {
  expect(renameInExpression(`date(Date) || 'date' || cast("date" as date)`, 'date', 'day')).toBe(
    `date(day) || 'date' || cast(day as date)`,
  );
});

test('the word before a date literal is no field, although a field may have that name', () => {
  const condition = "DATE > date '2020-12-31'";
  expect(renameInExpression(condition, 'DATE', 'seen')).toBe("seen > date '2020-12-31'");
  expect(namesIn("seen > timestamp '2020-12-31 12:00'")).toEqual(['seen']);
});

test('target tables stand where any series of moves put them', () => {
  const index = fc.nat(CDM.tables.length - 1);
  const property = fc.property(fc.array(fc.tuple(index, index)), (moves) => {
    const names = CDM.tables.map(({ name }) => name);
    let spec = specWith('');
    for (const [from, to] of moves) {
      spec = reorderTarget(spec, CDM, { name: names[from], displaced: names[to] });
      names.splice(to, 0, ...names.splice(from, 1));
    }
    expect(orderedTargetTables(spec, CDM).map(({ name }) => name)).toEqual(names);
  });
  fc.assert(property, { seed: 1 });
});

test('unhiding what was hidden, or removing the stem table, leaves no trace', () => {
  const spec = specWith('p: x');
  const tables = { source: ['a'], target: ['cost'] };
  expect(setHidden(spec, tables, true).hidden).toEqual(tables);
  expect(setHidden(setHidden(spec, tables, true), tables, false)).toEqual(spec);
  expect(addStem(spec, CDM).mappings).toHaveLength(8);
  expect(removeStem(addStem(spec, CDM))).toEqual(spec);
});

test.each([
  ['a key', 'key: x', { kind: 'reference', table: 'location' }],
  ['no key', '', undefined],
])('an arrow drawn into a foreign key of a table that is mapped with %s', (_, key, rule) => {
  const spec = specWith('', `- { from: b, to: location, ${key} }`);
  const drawn = drawArrow(spec, CDM, { mapping: ID, source: 'x', target: 'location_id' });
  expect(drawn.mappings[0].fields).toMatchObject([{ arrows: [{ source: 'x' }], rule }]);
});
