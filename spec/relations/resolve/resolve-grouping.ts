import { asText, convert } from '../../expression/convert.ts';
import { typeHeldBy } from '../../expression/shared-type.ts';
import { namesOf } from '../../names/named.ts';
import type { NamedExpression, StepOf } from '../relation.ts';
import { AGGREGATES, type NamedValue, NEIGHBOURS, RANKS, type SummaryName } from './pipeline.ts';
import { readSummary, readWhole } from './read-summary.ts';
import { fieldFor, fieldValue, refuseRepeats, withFields } from './step-fields.ts';
import {
  datesRead,
  readField,
  readGrouping,
  readOrder,
  readValue,
  StepError,
  type StepResult,
  type StepScope,
  within,
} from './step-scope.ts';

/** A hundred years. */
const WIDEST_GAP = 36_525;
const ORDERED: readonly SummaryName[] = [...RANKS, ...NEIGHBOURS];
/** Few databases count distinct values in a window. */
const WINDOW_VALUES = [...ORDERED, ...AGGREGATES.filter((name) => name !== 'count_distinct')];

export function resolveGroup(
  names: readonly string[],
  written: readonly NamedExpression[],
  scope: StepScope,
): StepResult {
  const keys = names.map((text) => {
    const field = readField(text, scope);
    return { name: field.name, value: within(text, () => datesRead(field)) };
  });
  const aggregates = written.map((each) => readSummary(each, AGGREGATES, scope));
  const fields = [
    ...keys.map(({ name, value }) => fieldFor(name, value, scope.table)),
    ...aggregates.map(({ field }) => field),
  ];
  refuseRepeats(namesOf(fields));
  if (fields.length === 0) throw new StepError('List the fields to group by, or add aggregates.');
  return {
    actions: [{ kind: 'group', keys, aggregates: aggregates.map(({ summary }) => summary) }],
    fields,
  };
}

export function resolveDistinct(step: StepOf<'distinct'>, scope: StepScope): StepResult {
  if (step.fields.length > 0) return resolveGroup(step.fields, [], scope);
  const { fields, isGuessed } = scope.table;
  if (isGuessed) {
    throw new StepError('The spec does not describe the source, so list the fields to compare.');
  }
  const keys = fields.map((field) => ({ name: field.name, value: fieldValue(field) }));
  return { actions: [{ kind: 'group', keys, aggregates: [] }], fields };
}

export function resolvePick(step: StepOf<'pick'>, scope: StepScope): StepResult {
  if (step.order.length === 0) {
    throw new StepError(`Add an "order", which says what comes ${step.which}.`);
  }
  const per = readGrouping(step.per, scope);
  const order = readOrder(step.order, scope).map(({ value, isDescending }) => ({
    value,
    isDescending: isDescending !== (step.which === 'last'),
  }));
  const group = step.per.length > 0 ? ` for its ${step.per.join(' and ')}` : '';
  const reason = step.reason ?? `the row is not the ${step.which}${group}`;
  return { actions: [{ kind: 'pick', per, order, reason }], fields: scope.table.fields };
}

export function resolveWindow(step: StepOf<'window'>, scope: StepScope): StepResult {
  refuseRepeats(namesOf(step.values));
  const read = step.values.map((each) => readSummary(each, WINDOW_VALUES, scope));
  const values = read.map(({ summary }) => summary);
  const unordered = step.order.length === 0 && values.find(({ of }) => ORDERED.includes(of));
  if (unordered) throw new StepError(`${unordered.of}() needs an "order". Add one.`);
  const per = readGrouping(step.per, scope);
  const order = readOrder(step.order, scope);
  const added = read.map(({ field }) => field);
  return {
    actions: [{ kind: 'window', per, order, values }],
    fields: withFields(scope.table.fields, added),
  };
}

export function resolveMerge(step: StepOf<'merge'>, scope: StepScope): StepResult {
  const bounds = [readField(step.start, scope), readField(step.end, scope)] as const;
  const kind = bounds.every((bound) => typeHeldBy(bound) === 'date') ? 'date' : 'datetime';
  const dated = (text: string, name: string): NamedValue => ({
    name,
    value: readValue(text, scope, (value) => convert(value, { kind })),
  });
  const start = dated(step.start, bounds[0].name);
  const end = dated(step.end, bounds[1].name);
  const aggregates = step.aggregates.map((each) => readSummary(each, AGGREGATES, scope));
  const added = [
    ...[start, end].map(({ name, value }) => fieldFor(name, value, scope.table)),
    ...aggregates.map(({ field }) => field),
  ];
  refuseRepeats(namesOf(added));
  const merge = {
    kind: 'merge',
    start,
    end,
    per: readGrouping(step.per, scope),
    gap: within(step.gap, () => readWhole(step.gap, scope, 0, WIDEST_GAP)),
    member: step.member.map((text) => readValue(text, scope, asText)),
    aggregates: aggregates.map(({ summary }) => summary),
  } as const;
  return { actions: [merge], fields: withFields(scope.table.fields, added) };
}
