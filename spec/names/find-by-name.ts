const LONG_LIST = 500;
/** Each name's first place. A list may have changed since, so a place is only a hint. */
const places = new WeakMap<object, ReadonlyMap<string, number>>();

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** The item with this very name, or else the only one that differs from it in letter case alone. */
export function findByName<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const exact =
    (items.length > LONG_LIST && lookUp(items, name)) || items.find((item) => item.name === name);
  if (exact) return exact;
  const lower = name.toLowerCase();
  // Most searches that get here find nothing, and a length is quicker to compare. `İ` grows by one.
  const isAsLong = ({ length }: string): boolean =>
    length === name.length || length === lower.length;
  const loose = items.filter((item) => isAsLong(item.name) && item.name.toLowerCase() === lower);
  return loose.length === 1 ? loose[0] : undefined;
}

function lookUp<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const known =
    places.get(items) ?? new Map(items.map((item, at) => [item.name, at] as const).reverse());
  places.set(items, known);
  const item = items[known.get(name) ?? -1];
  return item?.name === name ? item : undefined;
}
