import type { Conversion, SqlOperation } from '../../engines/dialects/dialect.ts';
import type { ValueType } from '../../spec/expression/value-type.ts';
import type { FieldType } from '../../spec/target/field-type.ts';

// A load as plain relational steps. It knows no dialect, and whoever prints it knows no spec.

export interface Plan {
  readonly sources: readonly PlannedSource[];
  /** Makes the staging area, and Warren's records in the target where they are missing. */
  readonly prepare: readonly Statement[];
  /** In the order of their references. */
  readonly tables: readonly PlannedTable[];
  /** Brings the ledger, the rejects and the new keys from staging into the records. */
  readonly record: readonly Statement[];
}

export interface PlannedSource {
  /** As the spec names it. */
  readonly name: string;
  /** Where its text is expected, in the source's order. */
  readonly table: TableName;
  /** The fields that the load reads, and their columns in `table`. */
  readonly columns: ReadonlyMap<string, string>;
  /** The fields that are read as dates, where the spec gives their format. */
  readonly dateFormats: ReadonlyMap<string, string>;
}

export interface PlannedTable {
  readonly name: string;
  readonly columns: readonly ColumnDefinition[];
  /** Stages the table, and writes its part of the ledger and the rejects. */
  readonly build: readonly Statement[];
  /** The finished rows, once `build` has run. */
  readonly rows: Select;
}

/** `records` are Warren's own tables in the target. `source` and `stage` last for one run. */
export type Area = 'source' | 'stage' | 'records' | 'target';

/** Without an area, it is a step of the enclosing `with`. */
export interface TableName {
  readonly area?: Area;
  readonly name: string;
}

export interface ColumnDefinition {
  readonly name: string;
  readonly type: FieldType;
  readonly required?: boolean;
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
  /** The query's columns go into the table's columns of the same names. */
  | { readonly kind: 'insert'; readonly table: TableName; readonly query: Query }
  | { readonly kind: 'delete'; readonly table: TableName; readonly where: Scalar }
  | { readonly kind: 'import'; readonly source: PlannedSource }
  | { readonly kind: 'show'; readonly query: Query }
  | { readonly kind: 'begin' | 'commit' }
);

export type Query =
  | Select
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
  readonly from: Input;
  readonly joins?: readonly Join[];
  readonly where?: Scalar;
  readonly groupBy?: readonly Scalar[];
  readonly having?: Scalar;
  readonly orderBy?: readonly Scalar[];
}

export interface Column {
  readonly name: string;
  readonly value: Scalar;
  readonly comment?: string;
}

export type Input =
  | { readonly table: TableName; readonly as?: string }
  | {
      readonly rows: readonly (readonly Scalar[])[];
      readonly columns: readonly string[];
      readonly as: string;
    };

export interface Join {
  readonly kind: 'inner' | 'left';
  readonly input: Input;
  readonly on: Scalar;
}

export type Scalar =
  | { readonly kind: 'column'; readonly name: string; readonly of?: string }
  | { readonly kind: 'literal'; readonly value: string; readonly type: ValueType }
  | { readonly kind: 'null'; readonly type?: FieldType }
  | { readonly kind: 'call'; readonly name: SqlOperation; readonly args: readonly Scalar[] }
  | { readonly kind: 'case'; readonly branches: readonly Branch[]; readonly otherwise?: Scalar }
  | ({ readonly kind: 'convert'; readonly value: Scalar } & Conversion)
  /** Counts from 1. Nulls sort last. */
  | {
      readonly kind: 'row-number';
      readonly partitionBy: readonly Scalar[];
      readonly orderBy: readonly Scalar[];
    }
  | { readonly kind: 'subquery'; readonly query: Query };

export interface Branch {
  readonly when: Scalar;
  readonly result: Scalar;
}
