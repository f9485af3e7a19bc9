import type { ForeignKey } from '../spec/profile/foreign-key.ts';
import type { ProfileDialect } from './dialects/profile-dialect.ts';
import type { DuckDb } from './duckdb/duckdb.ts';
import type { Since } from './since.ts';

export type { ForeignKey };

/**
 * An open source other than delimited text: a database, or a file or folder in some format.
 * Only the message of a `Failure` is shown: any other error may quote a row or a password.
 */
export interface Engine {
  /** Tables and views. A name is as the report shows it, and as the other calls take it. */
  listTables(): Promise<readonly TableEntry[]>;
  describe(table: string): Promise<TableSchema>;
  countRows(table: string): Promise<number>;
  /** The rows that `since` leaves out. Undefined where the engine cannot apply it, and gives all. */
  countBelow?(table: string, since: Since): Promise<number | undefined>;
  /** Reads no faster than its batches are taken. Leaving the loop early stops the read. */
  readRows(table: string, request: RowRequest): AsyncIterable<RowBatch>;
  /**
   * For a format that DuckDB reads itself, in place of `readRows`: gives `use` the table as SQL for
   * a `from` in `db`. Its columns are the described ones as exact text, named by `columnAt`.
   */
  withRelation?<Result>(
    db: DuckDb,
    table: string,
    use: (relation: string) => Promise<Result>,
    since?: Since,
  ): Promise<Result>;
  /** Of a database that can profile a table itself. */
  readonly aggregates?: Aggregates;
  /** Also stops whatever is running, on the server too. */
  close(): Promise<void>;
}

export interface Aggregates {
  readonly dialect: ProfileDialect;
  tableSql(table: string): Promise<string> | string;
  /** An expression for the same text that `readRows` gives. */
  textSql(table: string, column: SourceColumn): string;
  /** Runs a query that changes nothing. A number may come as its text. */
  query(sql: string): Promise<Record<string, unknown>[]>;
}

export interface TableEntry {
  readonly name: string;
  readonly isView?: boolean;
  readonly bytes?: number;
  readonly estimatedRows?: number;
}

export interface TableSchema {
  readonly description?: string;
  readonly columns: readonly SourceColumn[];
  /** On how the table is read, for the report. */
  readonly notes?: readonly string[];
  readonly primaryKey?: readonly string[];
  readonly foreignKeys?: readonly ForeignKey[];
}

export interface SourceColumn {
  readonly name: string;
  /** The source's own name for it. Without one, the report gives the type that the values fit. */
  readonly type?: string;
  readonly description?: string;
  /** Its values are not read: each comes as the number of its bytes. */
  readonly isBinary?: boolean;
}

export interface RowRequest {
  /** In this order. */
  readonly columns: readonly SourceColumn[];
  /** No more than the first so many rows. */
  readonly limit?: number;
  /** Only for an engine whose `countBelow` takes it. */
  readonly since?: Since;
  /** Each row with about this chance, without a sort. An engine that cannot sample gives all. */
  readonly sample?: { readonly fraction: number; readonly seed: number };
}

/**
 * Rows as exact text: no rounded number, no shifted date, and dates in ISO order. Bytes are a piece
 * of the same rows as UTF-8 CSV with LF line ends and no header, for an engine that gets them so.
 */
export type RowBatch = readonly (readonly (string | null)[])[] | Uint8Array;
