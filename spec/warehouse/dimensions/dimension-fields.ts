import { findByName, sameName } from '../../names/find-by-name.ts';
import type { FieldRole, TargetField, TargetTable } from '../../target/target-model.ts';

export function fieldWithRole(table: TargetTable, role: FieldRole): TargetField | undefined {
  return table.fields.find((field) => field.role === role);
}

export function naturalKeysOf(table: TargetTable): TargetField[] {
  return table.fields.filter(({ role }) => role === 'natural key');
}

/** Whether a member can have several rows. */
export function hasVersions({ kind, fields }: TargetTable): boolean {
  return kind === 'dimension' && fields.some(({ history }) => history === 2);
}

/** The field that keeps the old value of an attribute with history 3. */
export function previousOf(field: TargetField, table: TargetTable): TargetField | undefined {
  return field.previous === undefined ? undefined : findByName(table.fields, field.previous);
}

/** The attribute with history 3 whose old value this field keeps. */
export function attributeKeptIn(field: TargetField, table: TargetTable): TargetField | undefined {
  return table.fields.find(({ previous }) => previous && sameName(previous, field.name));
}

export function isPrevious(field: TargetField, table: TargetTable): boolean {
  return attributeKeptIn(field, table) !== undefined;
}
