import type { Lines } from '../../engines/delimited/row-account.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { SourceColumn } from '../../engines/engine.ts';
import type { Since } from '../../engines/since.ts';
import type { Source } from '../../spec/scan/source-types.ts';

/** Any source, as a load reads it: tables of exact text. */
export interface TextSource {
  /** For messages. It holds no password. */
  readonly shown: string;
  readonly tables: readonly string[];
  /** What holds a table, for messages, where that is neither a file nor a database's table. */
  readonly holder?: string;
  /** The files and folders that hold it, which a load must not write. */
  readonly paths: readonly string[];
  /** Those that DuckDB may have to read. */
  readonly folders: readonly string[];
  /** Set for a database server. It holds a password. */
  readonly server?: Source;
  /** Finds the fields, and reads no more than that takes. */
  open(table: string): Promise<TextTable>;
  /**
   * The same files with the names that a scan withholds because few people have them, such as a
   * JSON key that has become rare. Only those that the spec knows may be shown.
   */
  revealed?(): Promise<TextSource>;
  close(): Promise<void>;
}

export interface TextTable {
  readonly name: string;
  readonly fields: readonly string[];
  /** About the size of its text, where that is known before it is read. */
  readonly bytes?: number;
  /** The same fields, where the source declares more than their names. */
  readonly columns?: readonly SourceColumn[];
  /** Of entities that are polled: the path of the version that `fromVersion` is compared with. */
  readonly versionPath?: string;
  /** On how it is read. */
  readonly notes: readonly string[];
  /** The rows that `since` leaves out. Undefined where the source cannot apply it. */
  countBelow?(since: Since): Promise<number | undefined>;
  /**
   * Gives `use` the SQL of a relation that has the wanted fields, named by `columnAt`. It may call
   * `use` again after a failure, which must therefore leave nothing behind.
   */
  read(db: DuckDb, wanted: Wanted, use: (relation: string) => Promise<unknown>): Promise<TextRead>;
}

/** The least that is needed. A source may give more. */
export interface Wanted {
  /** By position. */
  readonly fields: readonly number[];
  readonly limit?: number;
  /** Of entities that are polled: those of lower versions have been loaded. */
  readonly fromVersion?: number;
  /** Only for a table whose `countBelow` takes it. */
  readonly since?: Since;
}

export interface TextRead {
  /** Lines of a file that could not be split into its fields. */
  readonly unread?: Lines;
  /** How many rows were left out, since they are below the watermark. */
  readonly skipped?: number;
  /** Its table is a view of a file. That needs no memory, and so is not dropped. */
  readonly isInFile?: boolean;
  readonly notes: readonly string[];
}
