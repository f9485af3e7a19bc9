import type {
  Conversion,
  SqlOperation,
  WindowOperation,
} from '../../../engines/dialects/dialect.ts';
import type { ValueType } from '../../../spec/expression/value-type.ts';
import type { FieldType } from '../../../spec/target/field-type.ts';

// Statements, queries and values as plain data. They know no dialect, and their printer no spec.

export interface SentTable {
  readonly table: TableName;
  readonly columns: readonly ColumnDefinition[];
}

/** `records` are Warren's own tables in the target. `source` and `stage` last for one run. */
export type Area = 'source' | 'vocabulary' | 'stage' | 'records' | 'target';

/** Without an area, it is a step of the enclosing `with`. */
export interface TableName {
  readonly area?: Area;
  readonly name: string;
}

export interface ColumnDefinition {
  readonly name: string;
  readonly type: FieldType;
  readonly required?: boolean;
  /** Its months divide a table of the target, where the database can do that. */
  readonly partitions?: boolean;
}

export type Statement = { readonly comment?: string } & (
  | { readonly kind: 'create-area' | 'drop-area'; readonly area: Area }
  | {
      readonly kind: 'create-table';
      readonly table: TableName;
      readonly columns: readonly ColumnDefinition[];
      readonly ifExists: 'keep' | 'replace';
    }
  | { readonly kind: 'store' | 'view'; readonly table: TableName; readonly query: Query }
  /** Worked out where the target is, so that only `sent` and the result travel. */
  | {
      readonly kind: 'store';
      readonly table: TableName;
      readonly query: Query;
      readonly inTarget: {
        readonly sent: readonly SentTable[];
        readonly columns: readonly ColumnDefinition[];
      };
    }
  /** With a further column of this name, which counts the rows from 1 in the query's order. */
  | {
      readonly kind: 'store';
      readonly table: TableName;
      readonly query: Select | (Query & { readonly kind: 'with'; readonly result: Select });
      readonly numberedAs: string;
      /**
       * Two of the query's columns. Rows that have a `known` number keep it, and come last in that
       * order. The others count on from `highest`, which is the same in each.
       */
      readonly continuing?: { readonly known: string; readonly highest: string };
    }
  /** The query's columns go into the table's columns of the same names. */
  | { readonly kind: 'insert'; readonly table: TableName; readonly query: Query }
  | { readonly kind: 'delete'; readonly table: TableName; readonly where: Scalar }
  | ({ readonly kind: 'delete-matching' } & Matching)
  /** No row may have two matches. `set` neither changes a column of `on` nor reads one that it sets. */
  | ({
      readonly kind: 'update';
      readonly set: readonly Column[];
      /** All of the table's, for a database that can only write it anew. */
      readonly columnNames: readonly string[];
    } & Matching)
  /** Each does nothing where there is no such table or view. */
  | { readonly kind: 'drop-table' | 'drop-view'; readonly table: TableName }
  /** Unless the table has it. */
  | { readonly kind: 'add-column'; readonly table: TableName; readonly column: ColumnDefinition }
  /** Tells the database's planner what the table now holds. */
  | { readonly kind: 'analyze'; readonly table: TableName }
  /** Makes a partition for each month of the table's rows, or of a query's `month_start`. */
  | Dividing
  | (Dividing & { readonly query: Query })
  /** Within its area. */
  | { readonly kind: 'rename-table'; readonly table: TableName; readonly to: string }
  | ({ readonly kind: 'index' | 'primary-key' } & Key)
  | ({
      readonly kind: 'foreign-key';
      readonly references: { readonly table: TableName; readonly columns: readonly string[] };
    } & Key)
  | { readonly kind: 'import'; readonly source: ImportedTable; readonly from: SourceLocation }
  | { readonly kind: 'show'; readonly query: Query }
  | { readonly kind: 'begin' | 'commit' }
);

interface Dividing {
  readonly kind: 'partition';
  readonly table: TableName;
  readonly by: ColumnDefinition;
}

/** In an `update` or a `delete-matching`: the row of the table that changes. */
export const CHANGED_ROW = '_changed';

/** The rows of a table that have a match. In `on`, its own columns are those of `CHANGED_ROW`. */
export interface Matching {
  readonly table: TableName;
  readonly from: Input;
  readonly on: Scalar;
}

export interface ImportedTable {
  /** Where its text is expected, in the source's order. */
  readonly table: TableName;
  /** The fields that the load reads, and their columns in `table`. */
  readonly columns: ReadonlyMap<string, string>;
}

/** Where a source table is, under the names that it has there. */
interface SourceLocation {
  /** The names that lead to the table or file: none for one that is missing, and so has no rows. */
  readonly path: readonly string[];
  /** The column of each field. A field that has none is empty. */
  readonly columns: ReadonlyMap<string, string>;
  readonly isFile?: boolean;
}

/** A database that has no such thing leaves it out. */
export interface Key {
  readonly table: TableName;
  /** Unique in the schema. */
  readonly name: string;
  readonly columns: readonly ColumnDefinition[];
  /** It is of or to a kept table, and so is added only where it is missing. */
  readonly isKept?: boolean;
  /** Of an index: only the rows with this text in its first column are sought by it. */
  readonly only?: string;
  /** What divides a primary key's table, or the table that a foreign key leads to. */
  readonly partition?: ColumnDefinition;
}

export type Query =
  | Select
  /** A user's own SQL, with the tables that it reads in their places. Select from it as an input. */
  | { readonly kind: 'raw'; readonly parts: readonly (string | TableName)[] }
  /** Keeps repeated rows. */
  | { readonly kind: 'union'; readonly parts: readonly [Select, ...Select[]] }
  | {
      readonly kind: 'with';
      readonly steps: readonly { readonly name: string; readonly query: Query }[];
      readonly result: Query;
    };

export interface Select {
  readonly kind: 'select';
  /** Every column of `from` comes before `columns`. */
  readonly keepsAll?: boolean;
  readonly columns: readonly Column[];
  readonly distinct?: boolean;
  /** Without it, there is one row. */
  readonly from?: Input;
  readonly joins?: readonly Join[];
  /** Makes a row of each item or entry in `json`, with two further columns: see `Unnested`. */
  readonly unnest?: {
    readonly json: Scalar;
    readonly isObject: boolean;
    readonly place: string;
    readonly item: string;
  };
  readonly where?: Scalar;
  readonly groupBy?: readonly Scalar[];
  readonly having?: Scalar;
  readonly orderBy?: readonly Order[];
  readonly limit?: number;
}

/** Nulls come last, in both directions. */
export type Order = Scalar | { readonly kind: 'descending'; readonly value: Scalar };

export interface Column {
  readonly name: string;
  readonly value: Scalar;
  readonly comment?: string;
}

export type Input =
  | { readonly table: TableName; readonly as?: string }
  | { readonly query: Query; readonly as: string }
  /** A table or file outside every area, in the words of the dialect at hand. */
  | { readonly foreign: string; readonly as: string }
  | {
      readonly rows: readonly (readonly Scalar[])[];
      readonly columns: readonly string[];
      readonly as: string;
    };

/** `semi` keeps the rows that have a match and `anti` the others. Neither adds columns. */
export type Join = { readonly input: Input } & (
  | { readonly kind: 'inner' | 'left' | 'semi' | 'anti'; readonly on: Scalar }
  | { readonly kind: 'cross' }
);

export type Scalar =
  | { readonly kind: 'column'; readonly name: string; readonly of?: string }
  | {
      readonly kind: 'literal';
      readonly value: string;
      readonly type: ValueType;
      /** The run parameter whose value this is. */
      readonly parameter?: string;
    }
  | { readonly kind: 'null'; readonly type?: FieldType }
  | { readonly kind: 'call'; readonly name: SqlOperation; readonly args: readonly Scalar[] }
  | { readonly kind: 'case'; readonly branches: readonly Branch[]; readonly otherwise?: Scalar }
  | ({ readonly kind: 'convert'; readonly value: Scalar } & Conversion)
  /** Counts from 1. */
  | ({ readonly kind: 'row-number' } & Window)
  | ({
      readonly kind: 'window';
      readonly name: WindowOperation;
      readonly args: readonly Scalar[];
      /** For aggregates, `first_value` and `last_value`. Without it, they see the whole partition. */
      readonly frame?: 'up to this row' | 'before this row';
    } & Window)
  /** One value, which does not depend on the row. */
  | { readonly kind: 'subquery'; readonly query: Query };

export interface Window {
  readonly partitionBy: readonly Scalar[];
  readonly orderBy: readonly Order[];
}

export interface Branch {
  readonly when: Scalar;
  readonly result: Scalar;
}
