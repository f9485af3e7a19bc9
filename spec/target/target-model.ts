/** The tables that a spec maps to: a version of the OMOP CDM, or a custom model. */
export interface TargetModel {
  /** A built-in model's id, such as `cdm-5.4`, or a custom model's label. */
  readonly name: string;
  readonly tables: readonly TargetTable[];
}

export interface TargetTable {
  readonly name: string;
  readonly description?: string;
  readonly fields: readonly TargetField[];
}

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
}
