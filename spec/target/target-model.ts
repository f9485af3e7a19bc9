/** The tables that a spec maps to: a version of the OMOP CDM, or a custom model. */
export interface TargetModel {
  /** A built-in model's id, such as `cdm-5.4`, or a custom model's label. */
  readonly name: string;
  readonly tables: readonly TargetTable[];
  /** In the workbench: the absolute path of the YAML file that it is saved to, apart from the spec. */
  readonly file?: string;
}

export const TABLE_KINDS = [
  'dimension',
  'minidimension',
  'band',
  'calendar',
  'group',
  'bridge',
  'fact',
  'aggregate',
  'cohort',
] as const;
export type TableKind = (typeof TABLE_KINDS)[number];

export const FACT_TYPES = ['transaction', 'factless', 'periodic', 'accumulating'] as const;
export type FactType = (typeof FACT_TYPES)[number];

export interface TargetTable {
  readonly name: string;
  readonly description?: string;
  /** Its part in a warehouse. Without one, it is a plain table. */
  readonly kind?: TableKind;
  /** Of a fact. The default is `transaction`. */
  readonly factType?: FactType;
  /** The fields whose values no two rows share. */
  readonly grain?: readonly string[];
  /** Of a fact: the field that says when it happened, and so which version of a member it finds. */
  readonly time?: string;
  /** The date field whose months divide the table. */
  readonly partition?: string;
  readonly calendar?: Calendar;
  /** The table that an aggregate sums up, or that a cohort's members are found in. */
  readonly of?: string;
  /** Of an aggregate or a cohort: the condition that a row of `of` must meet. */
  readonly where?: string;
  /** Of a dimension: its fields from the coarsest to the finest, for a cube. */
  readonly hierarchies?: readonly Hierarchy[];
  readonly fields: readonly TargetField[];
}

export const CALENDAR_GRAINS = ['day', 'month'] as const;

export interface Calendar {
  readonly grain: (typeof CALENDAR_GRAINS)[number];
  /** ISO dates. */
  readonly from: string;
  readonly to: string;
}

export interface Hierarchy {
  readonly name: string;
  readonly levels: readonly string[];
}

/** What a field means to Warren, beyond holding a value. */
export const FIELD_ROLES = [
  'natural key',
  'effective',
  'end',
  'current',
  'inferred',
  'voided',
  'low',
  'high',
  'member count',
  'weight',
] as const;
export type FieldRole = (typeof FIELD_ROLES)[number];

export const MEASURES = ['sum', 'count', 'count distinct', 'min', 'max', 'avg'] as const;
export type Measure = (typeof MEASURES)[number];

export const REFERENCE_CARDINALITIES = ['many-to-one', 'one-to-one'] as const;

export interface TargetField {
  readonly name: string;
  /** As the model spells it, in lower case: `integer`, `varchar(50)`, `datetime`. */
  readonly type: string;
  readonly required: boolean;
  readonly primaryKey?: boolean;
  readonly references?: { readonly table: string; readonly field: string };
  /** The domain that a concept in this field must have, such as `Gender`. */
  readonly domain?: string;
  readonly description?: string;
  readonly role?: FieldRole;
  /** Of a dimension's attribute: a change overwrites (1, the default), adds a version (2), or moves the old value (3). */
  readonly history?: 1 | 2 | 3;
  /** With history 3: the field that keeps the old value. */
  readonly previous?: string;
  /** Of a reference. The default is `many-to-one`. */
  readonly cardinality?: (typeof REFERENCE_CARDINALITIES)[number];
  /** Of a reference: the name of a view of the dimension in this role. */
  readonly view?: string;
  /** Of a fact's number: how it adds up. Of an aggregate's: how it is made from `of`. */
  readonly measure?: Measure;
  /** Of an aggregate's or a cohort's field: what it is made from. The default is its namesake. */
  readonly of?: string;
  /** Of a fact: the days from the first of these fields to the second. */
  readonly lag?: readonly string[];
  /** Of a calendar's field: which part of the date it holds. The default follows from its name. */
  readonly part?: string;
}

export function isRequired(field: TargetField): boolean {
  return field.required || !!field.primaryKey;
}
