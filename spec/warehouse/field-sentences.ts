import type { Sentence } from '../sentence.ts';
import type {
  FieldRole,
  Measure,
  TargetField,
  TargetModel,
  TargetTable,
} from '../target/target-model.ts';
import { bridgeOf } from './bridges.ts';
import { calendarPartOf } from './calendar-parts.ts';
import { attributeKeptIn } from './dimensions/dimension-fields.ts';
import { isFilledByWarren } from './filled-by-warren.ts';

const BY_ROLE: Readonly<Partial<Record<FieldRole, string>>> = {
  'natural key': 'The mapping’s key.',
  effective: 'The time of the run that first sees this version. A member’s first has 1900-01-01.',
  end: 'The time at which the next version starts.',
  current: 'Whether this is the member’s latest version.',
  inferred: 'Whether a fact named the member before its own row arrived.',
  voided: 'Whether the source has voided or lost the row.',
  'member count': 'The number of members in the set.',
  weight: 'One divided by the number of members in the group.',
};

/** What Warren puts into a field that has no rule. Undefined where it stays empty. */
export function fillSentence(
  field: TargetField,
  table: TargetTable,
  model: TargetModel,
): Sentence | undefined {
  if (bridgeOf(table, model)?.groupField.name === field.name) {
    return ['The group of all the members that have this key.'];
  }
  if (!isFilledByWarren(field, table)) return undefined;
  const [from, to] = field.lag ?? [];
  if (from && to) return ['The days from ', { name: from }, ' to ', { name: to }, '.'];
  const newer = attributeKeptIn(field, table);
  if (newer) return ['What ', { name: newer.name }, ' was before its last change.'];
  return [(field.role && BY_ROLE[field.role]) ?? 'Warren works it out.'];
}

const MEASURE_PHRASES: Readonly<Record<Measure, string>> = {
  sum: 'The sum of ',
  count: 'The number of rows that have a ',
  'count distinct': 'The number of different values of ',
  min: 'The minimum of ',
  max: 'The maximum of ',
  avg: 'The mean of ',
};

/** What a field holds in a table that needs no mapping. */
export function madeSentence(field: TargetField, table: TargetTable): Sentence {
  const { measure, role, of } = field;
  if (table.of) {
    if (measure === 'count' && !of) return ['The number of rows.'];
    return [measure ? MEASURE_PHRASES[measure] : 'The value of ', { name: of ?? field.name }, '.'];
  }
  if (table.kind === 'calendar') {
    const id =
      table.calendar?.grain === 'month'
        ? 'month as a number, such as 202009'
        : 'date as a number, such as 20200930';
    if (field.primaryKey) return [`The ${id}.`];
    const part = calendarPartOf(field);
    return part ? [`The ${part.name}, such as ${part.example}.`] : ['Nothing yet.'];
  }
  if (field.primaryKey) return ['One number for each row, which it keeps between runs.'];
  return [
    (role === 'member count' && BY_ROLE[role]) || 'A value that the referring mappings give.',
  ];
}
