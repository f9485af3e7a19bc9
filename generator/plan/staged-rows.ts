import type { FieldType } from '../../spec/target/field-type.ts';
import { BIGINT, TEXT } from '../../spec/target/field-type.ts';
import type { Scalar, TableName } from './tree/nodes.ts';
import { all, call, column, equal, isNotNull, text } from './tree/scalars.ts';

// The columns that a staged row has beside the target's fields.

/** The mapping's place in the spec, from 1. */
export const MAPPING = '_mapping';
/** The row's place in its source table, from 1. */
export const ROW = '_row';
/** Which of the rows that a source row gives, from 1. A code with several concepts gives several. */
export const PART = '_part';
/** The natural key, as text. */
export const KEY = '_key';
/** Among which rows a key must be unique: 0 for all of a table's, or the number of a mapping. */
export const SCOPE = '_scope';
/** What the key map knows the row by: its key, and what tells it from others of that key. */
export const IDENTITY = '_identity';
export const ID = '_id';
/** Of an incremental mapping's row: what it is replaced with, as text. */
export const UNIT = '_unit';
/** The field that carries the `UNIT` through a mapping's steps. No source has it. */
export const UNIT_FIELD = '_warren_unit';
/** Of a row of the stem table: which route has its domain. A number needs less room than the name. */
export const ROUTE = '_route';
/** The row's domain, where no route has it. */
export const DOMAIN = '_domain';
/** Null for a row that loads. Otherwise the reason, which starts with `FILTERED` unless it rejects. */
export const FATE = '_fate';
export const FILTERED = '(filtered) ';

/** Together they tell any two staged rows of a table apart. */
export const WHICH_ROW: readonly string[] = [MAPPING, ROW, PART];

/** What goes with a row from its mapping to its table. */
export const TRACE: ReadonlyMap<string, FieldType> = new Map<string, FieldType>([
  [MAPPING, BIGINT],
  [ROW, BIGINT],
  [PART, BIGINT],
  [KEY, TEXT],
  [SCOPE, BIGINT],
  [IDENTITY, TEXT],
  [UNIT, TEXT],
]);

/** All that the rows of a dimension or a bridge need of it. */
export const KEYED_TRACE = [...TRACE].filter(([name]) => name === KEY || WHICH_ROW.includes(name));

/** Rows on their way to a table. */
export interface StagedRows {
  readonly table: TableName;
  /** By field or `TRACE` name: a constant, or a value from the columns of `table`. Else null. */
  readonly values: ReadonlyMap<string, Scalar>;
  /** Which of the rows are meant. */
  readonly where?: Scalar;
}

/** The fate of a row that is left out on purpose. */
export function filtered(reason: string): Scalar {
  return text(FILTERED + reason);
}

export function isFiltered(fate: Scalar): Scalar {
  return call('like', fate, text(`${FILTERED}%`));
}

export function isRejected(fate: Scalar): Scalar {
  return all(isNotNull(fate), call('not', isFiltered(fate)));
}

/** The natural key in a field that references its own table, until the ids are known. */
export function pendingColumn(field: string): string {
  return `_pending ${field}`;
}

export function stageTable(owner: string, role: string): TableName {
  return { area: 'stage', name: `${owner}: ${role}` };
}

/** The key and id of each row that loads. References look here. */
export function idsTable(target: string): TableName {
  return stageTable(target, 'ids');
}

export function sameRow(a: string, b: string): Scalar {
  return all(...WHICH_ROW.map((name) => equal(column(name, a), column(name, b))));
}
