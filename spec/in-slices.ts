/** The items in their order, so many at a time. */
export function inSlices<Item>(items: readonly Item[], size: number): Item[][] {
  const length = Math.ceil(items.length / size);
  return Array.from({ length }, (_, slice) => items.slice(slice * size, (slice + 1) * size));
}
