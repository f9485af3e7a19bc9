import { chunk } from 'es-toolkit/array';
import { range } from 'es-toolkit/math';
import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Batch } from '../profile/batch.ts';

/** A table's rows on their way into a store. */
export interface Rows {
  /** Text columns named by `columnAt`. */
  readonly relation: string;
  readonly width: number;
  /** About how much memory they would take as a table. */
  readonly bytes: number;
  /** The number of its first field in the batch. */
  readonly firstField: number;
  /** An expression over the relation. Without one, each row is a person. */
  readonly person?: string;
}

/** Holds the rows of a batch while it is profiled. */
export interface RowStore extends Omit<Batch, 'threshold'> {
  /** Returns the number of rows. If it fails, it may have added some. */
  add(db: DuckDb, rows: Rows): Promise<number>;
  /** Takes rows as `cellLines` writes them. */
  addLines?(db: DuckDb, rows: readonly string[]): Promise<void>;
  remove(db: DuckDb, rows: Pick<Rows, 'width' | 'firstField'>): Promise<void>;
  drop(): Promise<void>;
}

export type Connections = readonly [DuckDb, ...DuckDb[]];

/** Beyond this, a query for each column pays. */
export const LONG_TABLE_ROWS = 30_000;

/** Each step of a query holds 2,048 values of every column, so a wide table is read in slices. */
export const SLICE_WIDTH = 400;

export function slicesOf(width: number): { start: number; columns: string[] }[] {
  const slices = chunk(range(width).map(columnAt), SLICE_WIDTH);
  return slices.map((columns, at) => ({ start: at * SLICE_WIDTH, columns }));
}
