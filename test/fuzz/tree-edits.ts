import fc from 'fast-check';
import { ODD_NAMES } from './fuzz.ts';

const ODD_VALUES = [null, true, false, 0, -1, 1.5, 2 ** 53, [], {}, [[]], [null], { toString: 1 }];

const place = fc.noBias(fc.nat());

/** Changes to JSON that keep most of its grammar. */
export function treeEdits(words = []) {
  const edit = fc.record({
    kind: fc.constantFrom('remove', 'set', 'set', 'copy', 'borrow', 'key', 'rename', 'rename'),
    at: place,
    other: place,
    name: fc.constantFrom(...ODD_NAMES),
    value: fc.constantFrom(...ODD_VALUES, ...ODD_NAMES, ...words),
  });
  return fc.array(edit, { minLength: 1, maxLength: 2 });
}

export function edited(tree, edits) {
  return edits.reduce((changed, edit) => apply(changed, edit), structuredClone(tree));
}

function apply(tree, { kind, at, other, name, value }) {
  const slots = slotsOf(tree);
  const [holder, key] = slots[at % slots.length];
  const put = (into, item) =>
    Object.defineProperty(holder, into, {
      enumerable: true,
      writable: true,
      configurable: true,
      value: structuredClone(item),
    });
  const among = (some) => some[other % some.length].reduce((from, step) => from[step]);

  if (kind === 'set') put(key, value);
  if (kind === 'copy') put(key, among(slots));
  // From the same key elsewhere, which mostly fits the schema and makes circles and repeats.
  if (kind === 'borrow') put(key, among(slots.filter((slot) => slot[1] === key)));
  if (kind === 'rename') return renamed(tree, holder[key], name);
  if (kind === 'key') put(Array.isArray(holder) ? holder.length : name, holder[key]);
  if (kind === 'remove' && Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (kind === 'remove' || (kind === 'key' && !Array.isArray(holder))) delete holder[key];
  return tree;
}

/** Everywhere, so that what refers to the name still finds it. */
function renamed(tree, word, name) {
  if (typeof word !== 'string' || !/^[a-z]\w+$/i.test(word)) return tree;
  const everywhere = new RegExp(`(?<![\\w\\\\])${word}\\b`, 'g');
  const inText = (text) => text.replace(everywhere, () => JSON.stringify(name).slice(1, -1));
  return JSON.parse(JSON.stringify(tree).replace(/"(?:[^"\\]|\\.)*"/g, inText));
}

function slotsOf(node) {
  if (typeof node !== 'object' || node === null) return [];
  return Object.keys(node).flatMap((key) => [[node, key], ...slotsOf(node[key])]);
}
