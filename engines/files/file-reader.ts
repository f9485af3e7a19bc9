import type { DisclosurePolicy } from '../../spec/disclosure/policy.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import type { RowBatch, RowRequest, TableSchema } from '../engine.ts';
import type { Since } from '../since.ts';
import type { DataFile } from './list-files.ts';

/** What the user said of the files. Whatever is left out is found from each file. */
export interface FileOptions {
  readonly encoding?: string;
  readonly hasHeader?: boolean;
  /** For the names that come from inside a file. */
  readonly policy: DisclosurePolicy;
}

/** SQL for a `from`. */
export interface Relation {
  readonly sql: string;
  /** Says that it will be read no more. */
  release?(): void;
}

/** A table within a file. Its foreign keys name other tables by their `name` here. */
export interface FileTable {
  /** Empty for the table that is the file itself. */
  readonly name: string;
  readonly isView?: boolean;
  readonly estimatedRows?: number;
  describe(): Promise<TableSchema>;
  countRows(): Promise<number>;
  readRows(request: RowRequest): AsyncIterable<RowBatch>;
  countBelow?(since: Since): Promise<number | undefined>;
  relation?(db: DuckDb, since?: Since): Promise<Relation>;
}

/**
 * Any error that is not a Failure, here or from a table, is taken to mean that the file is damaged.
 * Its message is never shown, since a library's may quote a row.
 */
type OpenFile = (file: DataFile) => Promise<readonly FileTable[]>;

export interface FileReader {
  /** Ends the sentence "x is not …, or it is damaged." */
  readonly kind: string;
  readonly remedy: string;
  readonly open: OpenFile;
  /** Whether each of its tables has a `relation`. */
  readonly hasRelations?: boolean;
  /** Of a folder's files, those that are not data. */
  readonly ignored?: RegExp;
  close?(): Promise<void>;
}

/** What the `reader.ts` of each format exports. */
export interface FileFormat {
  createReader(options: FileOptions): FileReader;
}
