import type { ValueType } from '../expression/value-type.ts';
import type { Unnest } from './unnest.ts';

// What a spec says about rows before they are mapped. Expressions are kept as they were written.

/** Rows with a name. A mapping, a join, a union or another relation can read them. */
export type Relation = {
  readonly name: string;
  readonly logic: string;
  readonly comment: string;
} & (
  | { readonly kind: 'steps'; readonly from: string; readonly steps: readonly Step[] }
  | { readonly kind: 'sql'; readonly sql: string; readonly columns: readonly DeclaredColumn[] }
);

export interface DeclaredColumn {
  readonly name: string;
  readonly type: ValueType;
}

export const JOIN_KINDS = ['inner', 'left', 'semi', 'anti'] as const;
type JoinKind = (typeof JOIN_KINDS)[number];

/** How many rows so far go with how many rows of the joined table. */
export const CARDINALITIES = ['many-to-one', 'one-to-one', 'one-to-many', 'many-to-many'] as const;
type Cardinality = (typeof CARDINALITIES)[number];

export interface NamedExpression {
  readonly name: string;
  readonly expression: string;
}

export const PERIOD_UNITS = ['day', 'month'] as const;
type PeriodUnit = (typeof PERIOD_UNITS)[number];

/** A new field, and the value that sends a row to it. */
export interface PivotColumn {
  readonly name: string;
  readonly value: string;
}

/** An item of an `order` is an expression, perhaps followed by `desc`. */
export type Step = { readonly logic?: string } & (
  | {
      readonly kind: 'join';
      readonly table: string;
      /** What goes before the joined fields' names. `joinAlias` gives the one in effect. */
      readonly as?: string;
      readonly join: JoinKind;
      readonly on: string;
      readonly expect: Cardinality;
      /** For the ledger: why the rows that the join drops are not wanted. */
      readonly reason?: string;
    }
  | { readonly kind: 'filter'; readonly condition: string; readonly reason?: string }
  | { readonly kind: 'derive'; readonly values: readonly NamedExpression[] }
  | { readonly kind: 'union'; readonly tables: readonly string[] }
  /** Without fields, it compares and keeps them all. */
  | { readonly kind: 'distinct'; readonly fields: readonly string[] }
  | {
      readonly kind: 'group';
      readonly fields: readonly string[];
      readonly aggregates: readonly NamedExpression[];
    }
  | {
      readonly kind: 'pick';
      readonly which: 'first' | 'last';
      readonly per: readonly string[];
      readonly order: readonly string[];
      readonly reason?: string;
    }
  | {
      readonly kind: 'window';
      readonly values: readonly NamedExpression[];
      readonly per: readonly string[];
      readonly order: readonly string[];
    }
  | {
      readonly kind: 'unpivot';
      readonly fields: readonly string[];
      /** The new fields: one for the former field's name, and one for its value. */
      readonly name: string;
      readonly value: string;
    }
  | {
      readonly kind: 'pivot';
      /** The expression whose value chooses a row's column. */
      readonly by: string;
      /** Fields. */
      readonly per: readonly string[];
      /** The aggregate that each column holds. */
      readonly value: string;
      readonly columns: readonly PivotColumn[];
    }
  | {
      readonly kind: 'periods';
      /** Expressions: the dates whose periods are the first and the last. */
      readonly from: string;
      readonly to: string;
      readonly every: PeriodUnit;
      /** The new fields: a period's first day, and its last. */
      readonly start: string;
      readonly end: string;
    }
  | ({ readonly kind: 'unnest' } & Unnest)
  | {
      readonly kind: 'merge';
      readonly start: string;
      readonly end: string;
      readonly per: readonly string[];
      /** Days: a whole number or a parameter. */
      readonly gap: string;
      /** A member's natural key, by which references find its group. */
      readonly member: readonly string[];
      readonly aggregates: readonly NamedExpression[];
    }
);

export type StepOf<Kind extends Step['kind']> = Extract<Step, { kind: Kind }>;

/** A value that is given when the load runs. An expression names it as `$name`. */
export interface Parameter {
  readonly name: string;
  readonly type: ValueType;
  readonly default?: string;
  readonly description: string;
}

export const PRESET_NAMES = [
  'visits',
  'observation_period',
  'condition_era',
  'drug_era',
  'raw_json',
] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** Gives a mapping its last steps, and the key and the fields that it does not set itself. */
export interface Preset {
  readonly name: PresetName;
  /** Expressions, for a preset that reads the source: the person's natural key, and the dates. */
  readonly person?: string;
  readonly start?: string;
  readonly end?: string;
  /** Rows merge only where these are equal too. */
  readonly per: readonly string[];
  readonly gap?: string;
  /** For raw JSON: the field with the text, and the paths of an entity's id and its version. */
  readonly json?: string;
  readonly entity?: string;
  readonly version?: string;
}
