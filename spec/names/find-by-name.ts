export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** The item with this very name, or else the only one that differs from it in letter case alone. */
export function findByName<Item extends { readonly name: string }>(
  items: readonly Item[],
  name: string,
): Item | undefined {
  const exact = items.find((item) => item.name === name);
  if (exact) return exact;
  const lower = name.toLowerCase();
  // Most searches that get here find nothing, and a length is quicker to compare. `İ` grows by one.
  const isAsLong = ({ length }: string): boolean =>
    length === name.length || length === lower.length;
  const loose = items.filter((item) => isAsLong(item.name) && item.name.toLowerCase() === lower);
  return loose.length === 1 ? loose[0] : undefined;
}
