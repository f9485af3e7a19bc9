import { widestFieldType } from '../../../spec/expression/value-type.ts';
import type { ResolvedStepOf } from '../../../spec/relations/resolve/pipeline.ts';
import { ROW } from '../staged-rows.ts';
import type { Column, Select, TableName } from '../tree/nodes.ts';
import { call, column, equal, integer, literal, rowNumber } from '../tree/scalars.ts';
import { Carried } from './carried.ts';
import type { Flow } from './flow.ts';
import { renumberedMembers } from './member-references.ts';
import { columnsFor, type StagedInput, selectAll, UNION_PART } from './staged-input.ts';
import { Stretch } from './stretch.ts';

type Fields = ReadonlySet<string>;

export function lowerUnion(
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
