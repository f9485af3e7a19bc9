import { parseFieldType, TEXT } from '../../../spec/target/field-type.ts';
import { idFieldOf } from '../../../spec/target/id-field.ts';
import { NOT_APPLICABLE, UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { FILTERED, ID, KEY, KEYED_TRACE, MAPPING, ROW, stageTable } from '../staged-rows.ts';
import { generatedTable } from '../tables/generated-table.ts';
import { planRepeats } from '../tables/plan-repeats.ts';
import type { StagedTable, TableParts } from '../tables/staged-table.ts';
import type { Planning } from '../tables/table-kinds.ts';
import { unionRows } from '../tables/union-rows.ts';
import type { Query, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { selectFrom } from '../tree/queries.ts';
import { call, column, conversion, integer, literal, NEVER, NULL } from '../tree/scalars.ts';
import { planWholeUpkeep } from '../upkeep/whole-upkeep.ts';
import { MEMBER_KEY, membershipsTable, numberGroups } from './number-groups.ts';

const PAIR = new Map([...KEYED_TRACE, [MEMBER_KEY, TEXT] as const]);

/** Each owner's `KEY` with each of its members' `MEMBER_KEY`, once. */
export function pairsTable(group: string): TableName {
  return stageTable(group, 'pairs');
}

/** A row for each distinct set. The mappings into the bridge are staged here, as the group's `own`. */
export function planGroup({ target }: TableParts, { own, model }: Planning): StagedTable {
  const id = idFieldOf(target, model);
  if (!id) throw new Error(`${target.name} has no surrogate key.`);
  const pairs = pairsTable(target.name);
  const candidates = stageTable(target.name, 'candidates');
  const repeats = planRepeats(
    target.name,
    { from: { table: candidates }, names: [...PAIR.keys()], content: () => [] },
    {
      label: 'owner and member',
      columns: [KEY, MEMBER_KEY],
      isPerSourceRow: false,
      fate: `${FILTERED}the set already has this member`,
    },
  );
  const groups = numberGroups(target.name, pairs);
  const before: Statement[] = [
    { kind: 'view', table: candidates, query: ownersAndMembers(own) },
    ...repeats.statements,
    {
      kind: 'store',
      table: pairs,
      query: selectFrom(repeats.rows, [MAPPING, ROW, KEY, MEMBER_KEY]),
    },
    ...groups.statements,
  ];

  const row = (number: Scalar, count: Scalar): Select => ({
    kind: 'select',
    columns: target.fields.map((field) => {
      const [value, to] = [field === id ? number : count, parseFieldType(field.type)];
      return { name: field.name, value: conversion(value, 'integer', to) };
    }),
  });
  const sets: Select = {
    ...row(column(ID), call('count')),
    from: { table: membershipsTable(target.name) },
    groupBy: [column(ID)],
  };
  const special = [UNKNOWN, NOT_APPLICABLE].map((each) => row(integer(each), integer(0)));
  const table = generatedTable(target, [id], [sets, ...special], before);
  return planWholeUpkeep({ ...table, dropped: [repeats.dropped], record: [groups.record] }, [
    id.name,
  ]);
}

function ownersAndMembers(own: readonly StagedMapping[]): Query {
  if (own.length === 0) {
    const columns = [...PAIR].map(([name, type]) => ({ name, value: literal(null, type) }));
    return { kind: 'select', columns, where: NEVER };
  }
  const parts = own.map((staged) => {
    const member = staged.values.get(staged.feed.bridge?.memberField.name ?? '') ?? NULL;
    return { ...staged, values: new Map([...staged.values, [MEMBER_KEY, member]]) };
  });
  return unionRows(parts, PAIR);
}
