import { findByName } from '../names/find-by-name.ts';
import type { TargetField, TargetTable } from '../target/target-model.ts';
import { fieldWithRole } from '../warehouse/dimensions/dimension-fields.ts';

/** The fields by which a later run finds a row again: its id, its primary key or its grain. */
export function identifyingFields(table: TargetTable, id: TargetField | undefined): TargetField[] {
  const primary = id ? [id] : table.fields.filter((field) => field.primaryKey);
  return primary.length > 0 ? primary : grainFields(table);
}

function grainFields({ grain = [], fields }: TargetTable): TargetField[] {
  return grain.flatMap((name) => findByName(fields, name) ?? []);
}

export function voidedField(table: TargetTable): TargetField | undefined {
  return fieldWithRole(table, 'voided');
}
