import type {
  ColumnDefinition,
  ImportedTable,
  Scalar,
  Select,
  SentTable,
  Statement,
  TableName,
} from './tree/nodes.ts';

// What a load reads, builds and publishes.

export interface Plan {
  readonly sources: readonly PlannedSource[];
  /** Makes the staging area, and Warren's records in the target where they are missing. */
  readonly prepare: readonly Statement[];
  /** In the order of their references. */
  readonly tables: readonly PlannedTable[];
  /** Brings the ledger, the rejects and the new keys from staging into the records. */
  readonly record: readonly Statement[];
  /** The keys and indexes of the target's tables, for once they are filled. */
  readonly keys: readonly Statement[];
}

export interface PlannedSource extends ImportedTable {
  /** As the spec names it. */
  readonly name: string;
  /** The fields that are read as dates, where the spec gives their format. */
  readonly dateFormats: ReadonlyMap<string, string>;
  readonly watermark?: SourceWatermark;
}

/** How a run can leave in the source what earlier runs have loaded. The plan is right without it. */
export interface SourceWatermark {
  /** They need no source. */
  readonly statements: readonly Statement[];
  /** After them: one row of `highest` and `reads_from` as text, and `rows_below`. */
  readonly query: Select;
  /** The fields whose greatest is a row's stamp, unless that takes an expression. */
  readonly fields?: readonly string[];
  /** Where a row's stamp is in its JSON, if it is just that. */
  readonly jsonPath?: string;
  /** Whether a row's stamp is below a `reads_from`, given the text of its fields. */
  isBelow(from: string, field: (name: string) => Scalar): Scalar;
  /**
   * Reads tables of the build. One row of how many of the units that were read had been `below` the
   * watermark, and how many had been `past` it.
   */
  readonly returned: Select;
  /** To be run before any table is built. */
  recordSkipped(rows: number): Statement[];
}

export interface PlannedTable {
  readonly name: string;
  readonly columns: readonly ColumnDefinition[];
  /** Stages the table, and writes its part of the ledger and the rejects. */
  readonly build: readonly Statement[];
  /** The finished rows, once `build` has run. */
  readonly rows: Select;
  /** The table as this run leaves it, where `rows` are only what changed and more is needed. */
  readonly whole?: Select;
  /** What the ledger counts as loaded, where that is not just `rows`. */
  readonly counted?: Select;
  /** Of a table that keeps its rows between runs. Without it, `rows` replace the table. */
  readonly upkeep?: Upkeep;
  /** Made in the target once all of its tables are written, so each may read any of them. */
  readonly views?: readonly PlannedView[];
}

export interface PlannedView {
  readonly name: string;
  /** Reads the target. Its `orderBy` holds only in a folder, where the view is a file. */
  readonly query: Select;
}

/** How a kept table is brought up to date. It all happens in the target, and commits as one. */
export interface Upkeep {
  /** The staged tables and views that `apply` reads. They travel to a target that is elsewhere. */
  readonly sent: readonly SentTable[];
  /**
   * Changes the table, which is there and may be empty. Reads `sent`, the target and the records.
   * Only `insert`, `update` and the deletes, since MySQL commits at any other statement.
   */
  readonly apply: readonly Statement[];
  /** Runs after every table's `apply`, from the last table to the first. */
  readonly prune?: readonly Statement[];
  /** Whether `rows` are only what changed. Its part of the key map is then read with `askTarget`. */
  readonly isPartial?: boolean;
  /** Among `sent`: the first day of each month that `field` has in a row that changes, or null. */
  readonly months?: { readonly table: TableName; readonly column: string; readonly field: string };
  /** The columns by which rows of the table are found, beyond its keys. */
  readonly indexes?: readonly (readonly string[])[];
  /** What `build` and `apply` remember between runs. */
  readonly records?: readonly RecordTable[];
}

/**
 * A table in the area `records`. Kept tables may share one whose column `target_table` says whose
 * each row is. Any other is named after its table. It is emptied when its table starts afresh.
 */
export interface RecordTable {
  readonly name: string;
  readonly columns: readonly ColumnDefinition[];
  readonly indexes?: readonly (readonly string[])[];
}
