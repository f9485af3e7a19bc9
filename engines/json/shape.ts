/** What was found at one path of a file, over all its records. */
export interface Shape {
  /** How often anything was there, null included. */
  count: number;
  /** Strings, numbers and booleans. */
  scalars: number;
  /** Objects without any key. */
  emptyObjects: number;
  /** Objects with at least one key. */
  objects: number;
  /** By the keys that are field names. */
  readonly fields: Map<string, Shape>;
  /** What is under the keys that are data. */
  entries?: Shape;
  /** What is in the arrays. */
  items?: Shape;
}

export function emptyShape(): Shape {
  return { count: 0, scalars: 0, emptyObjects: 0, objects: 0, fields: new Map() };
}

/** Takes over the parts of `other`, which must not be used again. */
export function merged(shape: Shape | undefined, other: Shape): Shape {
  if (!shape) return other;
  shape.count += other.count;
  shape.scalars += other.scalars;
  shape.emptyObjects += other.emptyObjects;
  shape.objects += other.objects;
  for (const [key, field] of other.fields)
    shape.fields.set(key, merged(shape.fields.get(key), field));
  if (other.entries) shape.entries = merged(shape.entries, other.entries);
  if (other.items) shape.items = merged(shape.items, other.items);
  return shape;
}
