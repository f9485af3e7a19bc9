import type { DuckDb } from '../../engines/duckdb/duckdb.ts';

/**
 * The rows of one table or of several, ready to be profiled together. Each field has a number.
 *
 * Its cells are a relation of `field`, `value` (text, null where empty) and `person` (a 64-bit
 * hash, null where the row is no one's). Where rows are counted, each row is a person.
 */
export interface Batch {
  readonly db: DuckDb;
  /** The minimum cell count. */
  readonly threshold: number;
  /** Does `work` on the cells of the fields, in as many parts as is quickest. */
  inParts<Result>(
    fields: readonly number[],
    work: (part: Part) => Promise<Result>,
  ): Promise<Result[]>;
  /** A condition on cells that keeps enough of a field with so many values to show its shapes. */
  sieve(distinct: number): string;
}

export interface Part {
  readonly db: DuckDb;
  readonly fields: readonly number[];
  readonly cells: string;
}

/** A condition that `field` is one of these. */
export function fieldIn(fields: readonly number[]): string {
  return fields.length === 0 ? 'false' : `field in (${fields.join(', ')})`;
}

/** An expression that differs with what is known of each field, and is null where nothing is. */
export function byField<Known>(
  fields: readonly number[],
  known: ReadonlyMap<number, Known>,
  expression: (known: Known) => string,
): string {
  const branches = [
    ...groupBy(fields, (field) => {
      const it = known.get(field);
      return it === undefined ? 'null' : expression(it);
    }),
  ];
  if (branches.length === 1) return branches[0]?.[0] ?? 'null';
  const cases = branches.filter(([sql]) => sql !== 'null');
  return `case ${cases.map(([sql, ids]) => `when ${fieldIn(ids)} then ${sql}`).join(' ')} end`;
}

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
