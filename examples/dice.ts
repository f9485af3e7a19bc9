import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded random choices for synthetic data: one seed gives the same draws on every machine. */
export interface Dice {
  /** Both ends are included. */
  between(lowest: number, highest: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** Favours the start of the list, as real codes do: the first tenth gets over half the draws. */
  pickSkewed<Item>(items: readonly Item[]): Item;
}

export function seededDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  const fraction = (): number => uniformFloat32(generator);
  return {
    between: (lowest, highest) => uniformInt(generator, lowest, highest),
    chance: (probability) => fraction() < probability,
    pick: (items) => itemAt(items, fraction()),
    pickSkewed: (items) => {
      const drawn = fraction();
      return itemAt(items, drawn * drawn * drawn * drawn);
    },
  };
}

function itemAt<Item>(items: readonly Item[], position: number): Item {
  const item = items[Math.floor(position * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from.');
  return item;
}
