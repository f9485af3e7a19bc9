import { expect, test } from 'vitest';
import { changedSpec, holdSpec, isHeld } from '../../host/api/held-specs.ts';
import { changesBetween } from '../../renderer/project/drafts/changes-between.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';

const sent = (value) => JSON.parse(JSON.stringify(value));
const work = {
  spec: parseSpec(
    `version: 1
target: cdm-5.4
mappings: [{ from: a, to: person }]
source: [{ name: a, fields: [{ name: x }] }]`,
    'spec.yaml',
  ),
  model: builtInTarget('cdm-5.4'),
};

test('changes give the edited spec, and leave the held one and its source as they were', () => {
  const held = sent(work);
  const heldAs = holdSpec(held);
  const [first] = work.spec.mappings;
  const mappings = [first, { ...first, id: 'second', to: 'death' }];
  const edited = { ...work, spec: { ...work.spec, mappings } };

  const { spec } = changedSpec({ heldAs, changes: sent(changesBetween(work, edited)) });
  expect(spec).toEqual(sent(edited.spec));
  expect(spec.source).toBe(held.spec.source);
  expect(changedSpec({ heldAs, changes: [] }).spec.mappings).toHaveLength(1);
});

test('the oldest spec is let go, and changes to it are refused', () => {
  const ids = Array.from({ length: 5 }, () => holdSpec(work));
  expect(ids.map(isHeld)).toEqual([false, true, true, true, true]);
  expect(() => changedSpec({ heldAs: ids[0], changes: [] })).toThrow('try again');
});
