import { isConvertible, TYPE_PHRASES, valueTypeOf } from '../../expression/value-type.ts';
import { pastLimit } from '../../limits/limit-failure.ts';
import { LIMITS } from '../../limits/limits.ts';
import type { Problem } from '../../mapping/check/problem.ts';
import { didYouMean } from '../../names/did-you-mean.ts';
import { findByName } from '../../names/find-by-name.ts';
import { namesOf } from '../../names/named.ts';
import { parseFieldType } from '../../target/field-type.ts';
import { idFieldOf } from '../../target/id-field.ts';
import type { TargetField, TargetModel, TargetTable } from '../../target/target-model.ts';
import { CALENDAR_PARTS, calendarPartOf } from '../calendar-parts.ts';
import { kindPhrase } from '../model-settings.ts';
import { fieldError, tableError } from './model-problem.ts';

/** Warren makes every value of a calendar, a group and a bridge, so it must know what each field holds. */
export function checkGenerated(table: TargetTable, model: TargetModel): Problem[] {
  const faultOf = table.kind && FIELD_FAULTS[table.kind];
  if (!faultOf) return [];
  const id = idFieldOf(table, model);
  const fields = table.fields.filter((field) => table.kind === 'bridge' || field !== id);
  return [
    ...rangeFaults(table).map((message) => tableError(table, message)),
    ...fields.flatMap((field) => {
      const fault = faultOf(field, table, model);
      return fault ? [fieldError(table, field, fault)] : [];
    }),
  ];
}

type Fault = (field: TargetField, table: TargetTable, model: TargetModel) => string | undefined;

const FIELD_FAULTS: Readonly<Record<string, Fault | undefined>> = {
  calendar: partFault,
  group: ({ role }) =>
    role === 'member count'
      ? undefined
      : 'A group holds its id, and a field with the role "member count". Remove this one, or give it that role.',
  bridge: ({ role, references }, _table, model) => {
    if (role === 'weight') return undefined;
    if (!references) {
      return 'A bridge holds a group, a member and a weight, since many owners share each row. Remove this field.';
    }
    const parent = findByName(model.tables, references.table);
    if (!parent || parent.kind === 'group' || parent.kind === 'dimension') return undefined;
    return `The members of a group are rows of a dimension, and ${parent.name} is ${kindPhrase(parent.kind)}. Change its kind.`;
  },
};

function rangeFaults({ calendar }: TargetTable): string[] {
  if (!calendar) return [];
  const [first, last] = [Number.parseInt(calendar.from, 10), Number.parseInt(calendar.to, 10)];
  if (first < 1000) return ['A calendar starts in the year 1000 or later. Narrow it.'];
  return last - first > LIMITS.calendar.most ? [pastLimit(LIMITS.calendar)] : [];
}

function partFault(field: TargetField, { calendar }: TargetTable): string | undefined {
  if (field.references) return 'A calendar references no other table. Remove "references".';
  const part = calendarPartOf(field);
  if (!part) {
    const names = namesOf(CALENDAR_PARTS);
    const close = field.part && didYouMean(field.part, names);
    const remedy = close || ` Set "part" to one of: ${names.join(', ')}.`;
    return `"${field.part ?? field.name}" is no part of a date that Warren knows.${remedy}`;
  }
  if (part.needsDays && calendar?.grain === 'month') {
    return `A month has no one "${part.name}". Remove the field, or make this a calendar of days.`;
  }
  const type = parseFieldType(field.type);
  if (
    !isConvertible(part.type, valueTypeOf(type)) ||
    (part.type === 'text' && type.kind !== 'text')
  ) {
    return `The part "${part.name}" is ${TYPE_PHRASES[part.type]}, such as ${part.example}. Change the field’s type.`;
  }
  const room = type.kind === 'decimal' ? (type.precision ?? 9) - (type.scale ?? 0) : undefined;
  const length = type.kind === 'text' ? type.length : room;
  return length !== undefined && length < part.example.length
    ? `The part "${part.name}" needs ${part.example.length} characters, as in ${part.example}. Make the field longer.`
    : undefined;
}
