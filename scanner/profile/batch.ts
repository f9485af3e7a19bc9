import type { ProfileDialect } from '../../engines/dialects/profile-dialect.ts';

/**
 * The rows of one table or of several, ready to be profiled together, in the embedded DuckDB or in
 * the source's own database. Each field has a number.
 *
 * Its cells are a relation of `field`, `value` (text, null where empty) and `person` (a 64-bit
 * integer, null where the row is no one's). Where rows are counted, each row is a person.
 * `person_bit` is the dialect's `bit` of it.
 */
export interface Batch {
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

export interface Part extends Database {
  readonly fields: readonly number[];
  /** A subquery in brackets. */
  readonly cells: string;
  /** A hint that few of the values come twice. Results do not depend on it. */
  readonly isNearlyUnique?: boolean;
}

export interface Database {
  readonly dialect: ProfileDialect;
  /** Runs a query that changes nothing. A number may come as its text. */
  query(sql: string): Promise<Row[]>;
  /** The rows of a query to select from until the scan ends, under this name if they are stored. */
  keep(name: string, sql: string): Promise<string>;
  /** The queries of `work` can select the rows of this one from `KEPT`, however often. */
  keeping<Result>(
    sql: string,
    work: (query: Database['query']) => Promise<Result>,
  ): Promise<Result>;
}

export const KEPT = 'kept';

export type Row = Readonly<Record<string, unknown>>;

export async function countRows({ query }: Database, relation: string): Promise<number> {
  const [row] = await query(`select count(*) as n from ${relation} as own`);
  return Number(row?.n);
}

/** The named columns as numbers. Null is 0. */
export function numbersIn<Name extends string>(
  row: Row,
  ...names: readonly Name[]
): Record<Name, number> {
  // `fromEntries` does not keep the type of its keys.
  return Object.fromEntries(names.map((name) => [name, Number(row[name])])) as Record<Name, number>;
}

/** The texts of a column made by `jsonList`. */
export function textsIn(json: unknown): string[] {
  return JSON.parse(String(json ?? '[]')) ?? [];
}
