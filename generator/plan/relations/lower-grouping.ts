import { counted } from '../../../spec/counted.ts';
import { namesOf } from '../../../spec/names/named.ts';
import type { ResolvedStepOf } from '../../../spec/relations/resolve/pipeline.ts';
import { listedNames, sentenceText } from '../../../spec/sentence.ts';
import { ROW, UNIT_FIELD } from '../staged-rows.ts';
import type { Column, Scalar, Select } from '../tree/nodes.ts';
import { call, column, NOT_EMPTY, overGroup } from '../tree/scalars.ts';
import type { GroupField } from './carried.ts';
import { Carried } from './carried.ts';
import type { Flow } from './flow.ts';
import { renumberedMembers } from './member-references.ts';
import { columnsFor, MEMBERS, partitionable, type StagedInput } from './staged-input.ts';

/** In a reason. A step that removes copies groups by every field. */
const KEYS_NAMED = 3;

export function lowerGroup(step: ResolvedStepOf<'group'>, flow: Flow): void {
  const carried = new Carried(flow);
  const keys = step.keys.map(({ name, value }) => {
    const held = carried.keep(name, flow.stretch.key(value, name), value.type);
    return { name, type: value.type, held };
  });
  const aggregates = carried.aggregates(step.aggregates);
  flow.settle(carried.fields);
  if (flow.memberKeys) {
    const { table, row } = flow.keep('grouped', carried.fields);
    const partitionBy = keys.map(({ held, type }) => partitionable(held(), type));
    const after = overGroup(partitionBy, 'min', row);
    flow.followMembers([renumberedMembers(flow.memberKeys, { table, before: row, after })]);
  }

  const own = keys.map(({ held, ...key }) => ({ ...key, value: held() }));
  const reason = groupReason(namesOf(step.keys).filter((name) => name !== UNIT_FIELD));
  const groups = { row: call('min', flow.stretch.row), by: own.map(({ value }) => value), reason };
  flow.restart(storeGroups(flow, [...own, ...aggregates()], groups));
}

function groupReason(keys: readonly string[]): string {
  if (keys.length === 0) return 'all rows were combined into one';
  const others = keys.slice(KEYS_NAMED);
  const named =
    others.length > 1
      ? [...keys.slice(0, KEYS_NAMED), counted(others.length, 'other field')]
      : keys;
  return `rows with the same ${sentenceText(listedNames(named))} were combined`;
}

/** Stores a row for each group of a settled flow, and counts the others as merged. */
export function storeGroups(
  flow: Flow,
  fields: readonly GroupField[],
  { row, by, reason }: { row: Scalar; by: readonly Scalar[]; reason: string },
): StagedInput {
  const columns = columnsFor(fields.map(({ name }) => name));
  const values = fields.map(
    ({ name, value }): Column => ({ name: columns.get(name) ?? name, value }),
  );
  const groups: Select = flow.stretch.select({
    columns: [{ name: ROW, value: row }, { name: MEMBERS, value: call('count') }, ...values],
    groupBy: by.length > 0 ? by : undefined,
    having: by.length > 0 ? undefined : NOT_EMPTY,
  });
  const table = flow.store('groups', groups);
  const merged = call('minus', call('sum', column(MEMBERS)), call('count'));
  flow.accounts.count('merged', table, reason, merged);
  const types = new Map(fields.map(({ name, type }) => [name, type]));
  return { table, row: column(ROW), columns, types };
}
