import type { Scalar, TableName } from './plan.ts';
import { all, column, equal } from './scalars.ts';

// The columns that a staged row has beside the target's fields.

/** The mapping's place among those of its target table, from 1. */
export const MAPPING = '_mapping';
/** The row's place in its source table, from 1. */
export const ROW = '_row';
/** The natural key, as text. */
export const KEY = '_key';
export const ID = '_id';
/** Null for a row that loads. Otherwise `FILTERED`, or the reason for rejecting it. */
export const FATE = '_fate';
export const FILTERED = 'filtered';

/** Whether a value map gave the field its `else` value. */
export function defaultedColumn(field: string): string {
  return `_defaulted ${field}`;
}

/** The natural key in a field that references its own table, until the ids are known. */
export function pendingColumn(field: string): string {
  return `_pending ${field}`;
}

export function stageTable(target: string, role: string): TableName {
  return { area: 'stage', name: `${target}: ${role}` };
}

/** The key and id of each row that loads. References look here. */
export function idsTable(target: string): TableName {
  return stageTable(target, 'ids');
}

export function sameRow(a: string, b: string): Scalar {
  return all(...[MAPPING, ROW].map((name) => equal(column(name, a), column(name, b))));
}
