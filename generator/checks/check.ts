import type { TargetField, TargetModel, TargetTable } from '../../spec/target/target-model.ts';
import type { Query } from '../plan/tree/nodes.ts';

/** Whether a finding fails the run. The fatal kinds are those of OHDSI's DataQualityDashboard. */
export const IS_FATAL = {
  table: true,
  field: true,
  type: true,
  required: true,
  'primary key': true,
  'foreign key': true,
  'overlapping periods': true,
  grain: true,
  'natural key': false,
  'other overlap': false,
  'unknown concept': false,
  'concept domain': false,
  'standard concept': false,
  'start before end': false,
  'within life': false,
} as const;

export type CheckKind = keyof typeof IS_FATAL;

export interface Check {
  readonly kind: CheckKind;
  readonly table: string;
  readonly field: string;
  /** What is wrong with a row that fails, as a clause that names no value. */
  readonly fault: string;
}

/** A query that gives one row, with a count of the failing rows for each check. */
export interface CountingQuery {
  /** Undefined where no row can fail. */
  readonly query?: Query;
  /** By the name of their column. */
  readonly checks: ReadonlyMap<string, Check>;
}

/** A table's rows, wherever they are before the load is published. */
export interface CheckedTable {
  readonly table: TargetTable;
  readonly rows: Query;
  /** The fields that can hold a value. The others need no pass over the rows. */
  readonly filled: readonly TargetField[];
  /** The model's fields that a table in the target does not have. */
  readonly lacks?: readonly TargetField[];
  /** Whether `rows` are only those that this run changes. */
  readonly isPartial?: boolean;
  readonly numbered?: Numbered;
}

/** The field that holds the numbers which the database gave the rows, and so cannot repeat. */
export interface Numbered {
  readonly field: TargetField;
  /** But for these rows, whose numbers are from a key map, which may have been edited. */
  readonly known?: Query;
}

export interface CheckScope {
  readonly model: TargetModel;
  /** By name: what this run loads, and what the target keeps of the tables that those refer to. */
  readonly tables: ReadonlyMap<string, CheckedTable>;
  /** Of the keys that have no gaps. */
  readonly spans: ReadonlyMap<TargetField, Span>;
}

/** A key has every whole number from the one to the other. */
export interface Span {
  readonly lowest: number;
  readonly highest: number;
}
