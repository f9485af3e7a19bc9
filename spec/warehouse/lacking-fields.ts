import { findByName } from '../names/find-by-name.ts';
import { idFieldOf } from '../target/id-field.ts';
import type { FieldRole, TargetField, TargetModel, TargetTable } from '../target/target-model.ts';
import { fieldWithRole, hasVersions } from './dimensions/dimension-fields.ts';
import { isOfKind, kindPhrase, MEMBER_KINDS } from './model-settings.ts';

/** A field that a table's settings call for, and that it does not have. */
interface Lack {
  /** The cause and the remedy. */
  readonly message: string;
  /** One that would do. A field of this name that the table has would take on its part. */
  readonly field: TargetField;
  /** The attribute with history 3 whose old value it would keep. */
  readonly previousOf?: string;
}

export function lacksOf(table: TargetTable, model: TargetModel): Lack[] {
  const stem = table.name.replace(/^(dim|d)_/i, '');
  const lacks: Lack[] = [];
  const needs = (role: FieldRole, name: string, type: string, why: string): void => {
    if (fieldWithRole(table, role)) return;
    const message = `${why} Add a field such as ${name} with the role "${role}".`;
    lacks.push({ message, field: { name, type, required: false, role } });
  };

  if (isOfKind(table, MEMBER_KINDS) && !idFieldOf(table, model)) {
    const name = `${stem}_wk`;
    lacks.push({
      message: `It is ${kindPhrase(table.kind)}, and has no surrogate key. Make its first field an integer such as ${name}, or mark one field as its primary key.`,
      field: { name, type: 'integer', required: true, primaryKey: true },
    });
  }
  if (table.kind === 'dimension') {
    const why = 'A dimension needs a natural key, by which each run knows its members again.';
    needs('natural key', `${stem}_nk`, 'varchar(100)', why);
    if (hasVersions(table)) {
      needs('effective', 'effective_from', 'datetime', 'History 2 needs the start of a version.');
      needs('end', 'effective_to', 'datetime', 'History 2 needs the end of a version.');
    }
    lacks.push(...table.fields.flatMap((field) => lackOfPrevious(field, table)));
  }
  if (table.kind === 'band') {
    needs('low', 'low_value', 'float', 'A band needs the least value that falls in it.');
    needs('high', 'high_value', 'float', 'A band needs the value at which it ends.');
  }
  if (table.kind === 'bridge') {
    needs('weight', 'weight', 'float', 'A bridge needs each member’s share of its group.');
  }
  return lacks;
}

function lackOfPrevious(field: TargetField, table: TargetTable): Lack[] {
  if (field.history !== 3 || (field.previous && findByName(table.fields, field.previous))) {
    return [];
  }
  const name = field.previous ?? `previous_${field.name}`;
  const message = field.previous
    ? `${field.name} keeps its old value in "${name}", which is not a field of this table. Add it, or name another as "previous".`
    : `${field.name} has history 3, which needs a field for the old value. Add one such as ${name}, and name it as "previous".`;
  const { type, references } = field;
  return [{ message, field: { name, type, required: false, references }, previousOf: field.name }];
}
