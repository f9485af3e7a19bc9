import type { FieldRole, TableKind, TargetField, TargetTable } from '../target/target-model.ts';
import { isPrevious } from './dimensions/dimension-fields.ts';

const MADE_KINDS: readonly (TableKind | undefined)[] = [
  'minidimension',
  'calendar',
  'group',
  'aggregate',
  'cohort',
];

const FILLED_ROLES: readonly (FieldRole | undefined)[] = [
  'end',
  'current',
  'inferred',
  'voided',
  'member count',
  'weight',
];

/** Warren makes its rows. It is loaded with a table that references it, or that is its `of`. */
export function needsNoMapping({ kind }: TargetTable): boolean {
  return MADE_KINDS.includes(kind);
}

/** Whether the field takes no rule, since Warren works out its value. */
export function takesNoRule(field: TargetField, table: TargetTable): boolean {
  if (!table.kind) return false;
  return (
    needsNoMapping(table) ||
    FILLED_ROLES.includes(field.role) ||
    field.lag !== undefined ||
    isPrevious(field, table)
  );
}

/** Whether the field needs no rule. A natural key and an effective time can have one all the same. */
export function isFilledByWarren(field: TargetField, table: TargetTable): boolean {
  const hasDefault = field.role === 'natural key' || field.role === 'effective';
  return takesNoRule(field, table) || (hasDefault && table.kind !== undefined);
}
