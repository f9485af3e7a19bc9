import { fieldNamesOf } from '../../../spec/expression/typed.ts';
import { widestFieldType } from '../../../spec/expression/value-type.ts';
import {
  type ResolvedStep,
  type ResolvedStepOf,
  type Rows,
  valuesOfStep,
} from '../../../spec/relations/resolve/pipeline.ts';
import { subjectOf } from '../expressions/lowered.ts';
import { ROW } from '../staged-rows.ts';
import type { Column, Scalar, Select, TableName } from '../tree/nodes.ts';
import { all, call, column, equal, integer, isNotNull, isNull, literal } from '../tree/scalars.ts';
import type { Flow } from './flow.ts';
import { Carried, lowerGroup } from './lower-grouping.ts';
import { lowerJoin } from './lower-join.ts';
import { lowerPeriods } from './lower-periods.ts';
import { lowerUnnest } from './lower-unnest.ts';
import { renumberedMembers } from './member-references.ts';
import {
  byContent,
  columnsFor,
  partitionable,
  rowNumber,
  type StagedInput,
  selectAll,
  UNION_PART,
} from './staged-input.ts';
import { Stretch } from './stretch.ts';
import { lowerOrder, summaryInput, windowValue } from './summaries.ts';

type Fields = ReadonlySet<string>;

/** In a reason. A claim can have 45 fields of codes. */
const NAMES_SHOWN = 4;

/** Any step but a merge. `after` are the fields that are read after it. */
export function lowerStep(
  step: Exclude<ResolvedStep, { kind: 'merge' }>,
  flow: Flow,
  after: Fields,
  inputOf: (rows: Rows) => StagedInput,
): void {
  const { stretch } = flow;
  if (step.kind === 'filter') {
    stretch.filter(call('is not true', stretch.value(step.condition, 'filter')), step.reason);
  } else if (step.kind === 'derive') {
    const { name, value } = step;
    const same = value.kind === 'field' ? stretch.columns.get(value.name) : undefined;
    stretch.define(name, same ? column(same) : stretch.value(value, name), value.type);
  } else if (step.kind === 'join') lowerJoin(step, flow, inputOf(step.rows), after);
  else if (step.kind === 'union') lowerUnion(step, flow, step.parts.map(inputOf), after);
  else if (step.kind === 'group') lowerGroup(step, flow);
  else if (step.kind === 'unpivot') lowerUnpivot(step, flow, after);
  else if (step.kind === 'periods') lowerPeriods(step, flow, after);
  else if (step.kind === 'unnest') lowerUnnest(step, flow, after);
  else lowerRanking(step, stretch, after);
}

/** Rows that tie are taken in the order of the values that are read from them. */
function lowerRanking(
  step: ResolvedStepOf<'pick' | 'window'>,
  stretch: Stretch,
  after: Fields,
): void {
  const per = step.per.map((value) => partitionable(stretch.key(value, 'per'), value.type));
  const orderBy = lowerOrder(step.order, stretch);
  const values = step.kind === 'window' ? step.values : [];
  const inputs = values.map((summary) => summaryInput(summary, stretch));
  const read = values.flatMap(({ value }) => (value ? fieldNamesOf(value) : []));
  const kept = [...after].filter((field) => !values.some(({ name }) => name === field));
  const ties = [...byContent(stretch, [...kept, ...read]), stretch.row];
  // Rows that have met their fate are in groups of their own.
  const fate = stretch.fate();
  const partitionBy = fate ? [...per, fate] : per;

  if (step.kind === 'pick') {
    const place = stretch.named('place', rowNumber([...orderBy, ...ties], partitionBy));
    stretch.filter(call('>', place, integer(1)), step.reason);
  }
  for (const [at, summary] of values.entries()) {
    const value = windowValue(summary, inputs[at], { partitionBy, orderBy }, ties);
    stretch.define(summary.name, value, summary.type);
  }
}

function lowerUnion(
  step: ResolvedStepOf<'union'>,
  flow: Flow,
  inputs: readonly StagedInput[],
  after: Fields,
): void {
  const fields = step.fields.filter(({ name }) => after.has(name));
  flow.settle(fields.flatMap(({ from }) => from[0] ?? []));
  const names = columnsFor(fields.map(({ name }) => name));
  const columnsOf = (part: number, rows: Pick<StagedInput, 'row' | 'columns'>): Column[] => [
    { name: UNION_PART, value: integer(part) },
    { name: ROW, value: rows.row },
    ...fields.map(({ name, type, from }) => {
      const field = from[part];
      const held = field === undefined ? undefined : rows.columns.get(field);
      const value = held === undefined ? literal(null, widestFieldType(type)) : column(held);
      return { name: names.get(name) ?? name, value };
    }),
  ];
  const own = flow.stretch.select({ columns: columnsOf(0, flow.stretch) });
  const others = inputs.map((input, at): Select => {
    flow.accounts.countUnited(step.parts[at]?.table.name ?? '', input.table);
    return { kind: 'select', columns: columnsOf(at + 1, input), from: { table: input.table } };
  });

  const types = new Map(fields.map(({ name, type }) => [name, type]));
  const first = { kind: 'union', parts: [own, ...others] } as const;
  const stretch = new Stretch(first, { columns: names, types }, `_union_${step.index + 1}`);
  stretch.clauses.unshift(...flow.stretch.clauses);
  stretch.row = stretch.named(ROW, rowNumber([column(UNION_PART), column(ROW)]));
  flow.stretch = stretch;
  const memberKeys = [flow.memberKeys, ...inputs.map((input) => input.memberKeys)];
  if (memberKeys.some(Boolean)) uniteMembers(flow, memberKeys, names.keys());
}

/** `memberKeys` are those of each part of the union that the flow has just made. */
function uniteMembers(
  flow: Flow,
  memberKeys: readonly (TableName | undefined)[],
  fields: Iterable<string>,
): void {
  const own = flow.stretch.columnsOf(fields);
  const carried = new Carried(flow);
  const part = carried.keep('part', column(UNION_PART), 'integer');
  // A copy, since the kept rows have their new number under this name.
  const before = carried.keep('row before', call('plus', column(ROW), integer(0)), 'integer');
  const united = flow.keep('united', [...own.keys(), ...carried.fields]);
  const numbers = { table: united.table, before: before(), after: united.row };
  flow.followMembers(
    memberKeys.flatMap((keys, at) =>
      keys ? renumberedMembers(keys, { ...numbers, among: equal(part(), integer(at)) }) : [],
    ),
  );
  const rows = { ...united, columns: own };
  flow.stretch = new Stretch(selectAll(rows), rows);
}

function lowerUnpivot(step: ResolvedStepOf<'unpivot'>, flow: Flow, after: Fields): void {
  flow.beforeFanOut([...after, ...valuesOfStep(step).flatMap(fieldNamesOf)]);
  const { stretch } = flow;
  const values = step.values.map((value) =>
    stretch.named(subjectOf(value), stretch.value(value, 'unpivot')),
  );
  const wide = step.values.map((value) => subjectOf(value));
  const names = wide.length > NAMES_SHOWN ? `${wide[0]}, …, ${wide.at(-1)}` : wide.join(', ');
  stretch.filter(all(...values.map(isNull)), `it has no value in ${names}`);
  const goesOn = all(...stretch.goesOn());

  const name = stretch.newName(step.position);
  const isAt = (index: number): Scalar => equal(column(name), integer(index + 1));
  const filled = values.map((value, at) => all(goesOn, isAt(at), isNotNull(value)));
  const input = {
    rows: values.map((_, at) => [integer(at + 1)]),
    columns: [name],
    as: '_positions',
  };
  stretch.extend({
    columns: [{ name, value: column(name) }],
    joins: [{ kind: 'cross', input }],
    // A row that has met its fate stays one row.
    where: call('or', all(call('not', goesOn), isAt(0)), ...filled),
  });
  stretch.define(step.position, column(name), 'integer');
  flow.fannedOut(`it has several values in ${names}`, [column(name)]);
}
