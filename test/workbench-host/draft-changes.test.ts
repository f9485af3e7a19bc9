import fc from 'fast-check';
import { applyPatches, enablePatches } from 'immer';
import { expect, test } from 'vitest';
import { changesBetween } from '../../renderer/project/drafts/changes-between.ts';

enablePatches();
const asSent = (value) => JSON.parse(JSON.stringify(value));

test('the changes for a recovery copy turn any value into any other', () => {
  const leaf = fc.constantFrom('a', 'b', null, { logic: 'shared' });
  const { record } = fc.letrec((tie) => ({
    record: fc.dictionary(fc.constantFrom('x', 'y'), fc.option(tie('value'), { nil: undefined })),
    value: fc.oneof({ maxDepth: 3 }, leaf, fc.array(tie('value'), { maxLength: 4 }), tie('record')),
  }));
  const property = fc.property(record, record, (before, after) => {
    const changes = asSent(changesBetween(before, after));
    expect(asSent(applyPatches(asSent(before), changes))).toEqual(asSent(after));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('taking one item from a long list is one change', () => {
  const items = Array.from({ length: 1000 }, (_, id) => ({ id }));
  expect(changesBetween(items, items.toSpliced(3, 1))).toEqual([{ op: 'remove', path: [3] }]);
});
