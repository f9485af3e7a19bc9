import type { Connection } from '../spec/scan/connection.ts';
import type { DuckDb } from './duckdb/duckdb.ts';
import type { Rows } from './duckdb/write-csv.ts';
import type { SourceColumn } from './engine.ts';

/**
 * The one connection over which a load is built and published in a database. It is never opened
 * again, since its lock would be lost. Its errors are safe to show.
 */
export interface LoadConnection {
  /** The schema that is loaded. MySQL calls it a database. */
  readonly schema: string;
  run(sql: string): Promise<void>;
  /** Returns the number of rows that the statement has changed. */
  change(sql: string): Promise<number>;
  /** Writes a query's rows as CSV without a header, in which only an unquoted empty field is null. */
  writeRows(sql: string, path: string): Promise<void>;
  /** Of a table or view that is named in SQL. None where it is missing. */
  columnsOf(table: string): Promise<string[]>;
  /** Numbers arrive as numbers. */
  rows<Row>(sql: string): Promise<Row[]>;
  /** False while another run has the schema. The lock ends with the connection. */
  lock(): Promise<boolean>;
  /** The schema that another URL of this server means. */
  schemaOf(other: Connection): Promise<string>;
  /** An expression for the text that a scan reads of the column, with null for empty. */
  textOf(column: SourceColumn): string;
  /** The name, as SQL, of the collation in which this session's staged text compares. */
  collation(): Promise<string>;
  tables(): Promise<readonly { readonly name: string; readonly isView: boolean }[]>;
  /** The foreign keys that lead to a table of the schema. `child` has its schema if that differs. */
  foreignKeys(): Promise<readonly { readonly child: string; readonly parent: string }[]>;
  /** Returns the number of rows. */
  fill(transfer: Transfer): Promise<number>;
  /** Stops the running statement, on the server too. */
  cancel(): Promise<void>;
  close(): Promise<void>;
}

/** Rows on their way from DuckDB into a table of the server. */
export interface Transfer {
  readonly db: DuckDb;
  readonly rows: Rows;
  /** Their columns, which go into the table's columns of the same names. */
  readonly columns: readonly { readonly name: string; readonly isBoolean: boolean }[];
  /** In the server's SQL. */
  readonly table: string;
}
