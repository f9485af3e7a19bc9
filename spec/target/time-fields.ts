import { findByName, sameName } from '../names/find-by-name.ts';
import { parseFieldType } from './field-type.ts';
import { idFieldOf } from './id-field.ts';
import type { TargetField, TargetModel, TargetTable } from './target-model.ts';

// What a model's names say about time. They are the CDM's conventions, which custom models follow.

interface Interval {
  readonly start: TargetField;
  readonly end: TargetField;
}

export function isDated(field: TargetField): boolean {
  return parseFieldType(field.type).kind.startsWith('date');
}

/** Without a date and time that has a date beside it, which would say the same again. */
export function datesAmong(fields: readonly TargetField[]): TargetField[] {
  const hasTwin = ({ name }: TargetField): boolean =>
    /datetime$/i.test(name) && !!findByName(fields, name.replace(/time$/i, ''));
  return fields.filter((field) => isDated(field) && !hasTwin(field));
}

/** `x_start_date` with `x_end_date`, and `procedure_date` with `procedure_end_date`. */
export function intervalsAmong(fields: readonly TargetField[]): Interval[] {
  const dates = fields.filter(isDated);
  return dates.flatMap((end) => {
    const [, before, after] = /^(.*_|)(?:end|stop)(_.*|)$/i.exec(end.name) ?? [];
    if (before === undefined || after === undefined) return [];
    const names = [`${before}start${after}`, before + after.slice(1)];
    const start = names.map((name) => findByName(dates, name)).find(Boolean);
    return start ? [{ start, end }] : [];
  });
}

export interface PersonTable {
  readonly table: TargetTable;
  readonly id: TargetField;
}

export function personTableOf(model: TargetModel): PersonTable | undefined {
  const table = model.tables.find(({ name }) => /^(dim_)?(person|patient)s?$/i.test(name));
  const id = table && idFieldOf(table, model);
  return table && id && { table, id };
}

/** The field that says whose row it is. */
export function personFieldOf(table: TargetTable, person: PersonTable): TargetField | undefined {
  if (table === person.table) return person.id;
  const named = sameName(person.id.name, 'id')
    ? undefined
    : findByName(table.fields, person.id.name);
  return named ?? table.fields.find(({ references }) => references?.table === person.table.name);
}
