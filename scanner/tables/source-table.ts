import type { FileRows } from '../../engines/delimited/read-file.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { TableEntry, TableSchema } from '../../engines/engine.ts';
import type { TableSketch } from '../../spec/disclosure/table-sketch.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';
import type { Database } from '../profile/batch.ts';
import { embeddedDatabase } from '../stores/embedded-database.ts';

/** JavaScript reads this much in the time that DuckDB takes to prepare a query of a file. */
export const SMALL_BYTES = 300_000;

/** An open source of any kind, as the scan takes it. */
export interface TableSource {
  readonly chosen: readonly TableEntry[];
  /** Begins what `inspect` does without DuckDB, for while that starts on a thread of its own. */
  prepare?(): Promise<unknown>;
  /** The chosen tables, and those of the others that may hold their people or a named field. */
  inspect(
    db: DuckDb,
    onOpening: (table: string) => void,
  ): Promise<{ tables: (SourceTable | UnreadableTable)[]; others: SourceTable[] }>;
  /** Aborted once the source is being closed, after which what it gave may be cut short. */
  readonly signal?: AbortSignal;
}

export interface SourceTable extends TableSketch {
  /** What the source declares. Delimited files declare nothing. */
  readonly schema?: TableSchema;
  /** Infinite where nothing is known. */
  readonly expectedRows: number;
  /** The most fields that reading may find. */
  readonly width: number;
  readonly isCommaSeparated: boolean;
  /** Set where the rows stay in the source's database. `read` then gives a relation in its SQL. */
  readonly database?: Database;
  /** The number of rows, where the source can tell without giving them. */
  count?(): Promise<number>;
  /**
   * Set where JavaScript reads the whole table sooner than a query would. The result is what `keep`
   * makes of each row, whose cells are empty text where a relation has null. It is undefined if the
   * table proves larger than it seemed.
   */
  hold?<Kept>(
    keep: (cells: readonly string[], row: number) => Kept,
  ): Promise<TableRead<Kept[]> | undefined>;
  /** It may call `use` again after a failure, which must therefore leave nothing behind. */
  read<Result>(
    db: DuckDb,
    wanted: Wanted,
    use: (rows: TableRows) => Promise<Result>,
  ): Promise<TableRead<Result>>;
}

/** The least that is needed. A source may give more. */
export interface Wanted {
  readonly sample?: Sample;
  /** By position. */
  readonly fields?: readonly number[];
  /** Hears how much has been fetched, from 0 to 1, where rows are fetched before they are used. */
  onFetched?(share: number): void;
}

export interface TableRows extends FileRows {
  /** About how many rows the relation has. */
  readonly expected: number;
  /** Exactly how many, where that is known. */
  readonly count?: number;
}

export interface TableRead<Result> {
  readonly result: Result;
  readonly fields: readonly string[];
  /** Rows of the table that were not in the relation. */
  readonly unread: number;
  readonly notes: readonly string[];
}

export interface UnreadableTable {
  readonly name: string;
  readonly failure: string;
}

/** Where the relation that the table's `read` gives can be queried. */
export function databaseOf(table: SourceTable, db: DuckDb): Database {
  return table.database ?? embeddedDatabase(db);
}

export function isReadable(table: SourceTable | UnreadableTable): table is SourceTable {
  return !('failure' in table);
}
