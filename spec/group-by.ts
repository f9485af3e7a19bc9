export type Group<Item> = [Item, ...Item[]];

/** Groups by their keys, in the order of their first items. Node 20 lacks `Map.groupBy`. */
export function groupsByKey<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Group<Item>> {
  const groups = new Map<Key, Group<Item>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The same groups without their keys. */
export function groupBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): Group<Item>[] {
  return [...groupsByKey(items, keyOf).values()];
}
