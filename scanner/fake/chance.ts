import { sum } from 'es-toolkit/math';

// Every cell is a pure function of the seed and its place. So a row can look up any cell of its
// parent's row, no table is kept in memory, and the order of writing changes nothing.

/** A number from 0 up to 1, which is always the same for the same index. */
export type Chance = (index: number) => number;

/** Chances for different names have nothing to do with each other. */
export type Chances = (...names: readonly string[]) => Chance;

export function chancesFrom(seed: number, ...place: readonly string[]): Chances {
  return (...names) => {
    let key = 0;
    for (const letter of JSON.stringify([seed, ...place, ...names])) {
      key = scramble(key + (letter.codePointAt(0) ?? 0));
    }
    return (index) => (scramble(scramble(index) ^ key) >>> 0) / 2 ** 32;
  };
}

/** Mixes the bits of a 32-bit integer, one to one. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Turns a chance into the position of one of the weights, each as often as it weighs. */
export function weighted(weights: readonly number[]): (chance: number) => number {
  const total = sum(weights);
  if (!(total > 0)) return (chance) => Math.floor(chance * weights.length);
  let reached = 0;
  const ends = weights.map((weight) => {
    reached += weight;
    return reached / total;
  });
  // Where to start looking for each slice of chance, which makes a draw a step or two.
  let next = 0;
  const starts = weights.map((_, slice) => {
    while ((ends[next] ?? 1) <= slice / weights.length) next++;
    return next;
  });
  return (chance) => {
    let at = starts[Math.floor(chance * starts.length)] ?? 0;
    while ((ends[at] ?? 1) <= chance) at++;
    return at;
  };
}
