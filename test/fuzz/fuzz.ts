import fc from 'fast-check';
import { Failure } from '../../spec/failure.ts';

// WARREN_FUZZ=100 runs each property a hundred times as often, on other inputs.
const SCALE = Number(process.env.WARREN_FUZZ ?? 1);

export async function fuzz(runs, arbitrary, predicate) {
  const property = fc.asyncProperty(arbitrary, async (input) => void (await predicate(input)));
  await fc.assert(property, { seed: SCALE, numRuns: runs * SCALE });
}

/** The result, or undefined for a refusal of the given kind. Any other error fails the test. */
export async function unlessRefused(work, Refusal = Failure) {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Names that mean something to JavaScript, YAML or SQL. */
// biome-ignore format: a table of short values, with those of a kind on one line.
export const ODD_NAMES = [
  '__proto__', 'constructor', 'toString', 'valueOf', 'hasOwnProperty', 'length', 'then',
  'null', 'true', '0', '-1', '007', '1e999', '', ' ', 'a b', 'a.b', "'", '"', '$&', 'İ', '😀',
];

/** A few characters of the text replaced by some of the pieces. */
export function slipsIn(texts, pieces, most = 3) {
  const slip = fc.tuple(fc.noBias(fc.nat()), fc.nat(3), fc.constantFrom('', ...pieces));
  return fc.tuple(texts, fc.array(slip, { minLength: 1, maxLength: most })).map(([text, slips]) =>
    slips.reduce((changed, [place, removed, added]) => {
      const at = place % (changed.length + 1);
      return changed.slice(0, at) + added + changed.slice(at + removed);
    }, text),
  );
}

/** The text in pieces, as a stream may give it. */
export function cutAt(text, places) {
  const cuts = [0, ...places.map((at) => at % (text.length + 1)).sort((a, b) => a - b)];
  return cuts.map((start, at) => text.slice(start, cuts[at + 1]));
}
