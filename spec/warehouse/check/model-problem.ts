import type { Problem } from '../../mapping/check/problem.ts';
import { didYouMean } from '../../names/did-you-mean.ts';
import { findByName } from '../../names/find-by-name.ts';
import type { TargetField, TargetTable } from '../../target/target-model.ts';
import { holds, type Values } from '../model-settings.ts';

export function tableError(table: TargetTable, message: string): Problem {
  return { severity: 'error', message, place: { kind: 'target-table', table: table.name } };
}

export function fieldError(table: TargetTable, field: TargetField, message: string): Problem {
  const place = { kind: 'target-field', table: table.name, field: field.name } as const;
  return { severity: 'error', message, place };
}

/** What is wrong with a setting that names a field of its own table, as a list of one or none. */
export function namingFaults(
  table: TargetTable,
  setting: string,
  name: string,
  values?: Values,
): string[] {
  const field = findByName(table.fields, name);
  if (!field) {
    const remedy = didYouMean(name, table.fields) || ' Name one that it has, or add it.';
    return [`Its ${setting} names "${name}", which is not a field of ${table.name}.${remedy}`];
  }
  if (!values || holds(field, values)) return [];
  return [
    `Its ${setting} names ${field.name}, which is ${field.type}. ` +
      `Name a field that is ${values.phrase}.`,
  ];
}
