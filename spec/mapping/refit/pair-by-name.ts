import { groupBy } from '../../group-by.ts';
import type { Named } from '../../names/named.ts';

/** Names with the same key stand for the same thing. */
export type KeyOf = (name: string) => string;

/** Without letter case, quotes, footnote stars, a BOM and separators. `dx_1_1` and `dx_11` stay apart. */
export function plainSpelling(name: string): string {
  return name
    .toLowerCase()
    .replace(/(?<=\d)[\s_-](?=\d)/g, '.')
    .replace(/[\s"*_-]/g, '');
}

/**
 * Finds each old item's successor: by its very name, and then by each key in turn. A key pairs two
 * items only when no other unpaired item has it, so nothing is guessed.
 */
export function pairByName<Item extends Named>(
  before: readonly Item[],
  after: readonly Item[],
  keys: readonly KeyOf[],
): Map<Item, Item> {
  const pairs = new Map<Item, Item>();
  for (const keyOf of [(name: string) => name, ...keys]) {
    if (pairs.size === before.length) break;
    const taken = new Set(pairs.values());
    const successors = byUniqueKey(
      after.filter((item) => !taken.has(item)),
      keyOf,
    );
    const unpaired = before.filter((item) => !pairs.has(item));
    for (const [key, item] of byUniqueKey(unpaired, keyOf)) {
      const successor = successors.get(key);
      if (successor) pairs.set(item, successor);
    }
  }
  return pairs;
}

function byUniqueKey<Item extends Named>(items: readonly Item[], keyOf: KeyOf): Map<string, Item> {
  const alone = groupBy(items, (item) => keyOf(item.name)).filter((group) => group.length === 1);
  return new Map(alone.map(([item]) => [keyOf(item.name), item]));
}
