import { namesOf } from '../../../spec/names/named.ts';
import { type FieldType, parseFieldType } from '../../../spec/target/field-type.ts';
import { type Bridge, bridgeOf } from '../../../spec/warehouse/bridges.ts';
import { fieldWithRole } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import { NOT_APPLICABLE, UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import { ID, KEY } from '../staged-rows.ts';
import { generatedTable } from '../tables/generated-table.ts';
import type { StagedTable, TableParts } from '../tables/staged-table.ts';
import type { Planning } from '../tables/table-kinds.ts';
import type { Scalar, Select } from '../tree/nodes.ts';
import { selectFrom } from '../tree/queries.ts';
import {
  call,
  column,
  columns,
  conversion,
  literal,
  overGroup,
  passOn,
  rowNumber,
} from '../tree/scalars.ts';
import { planWholeUpkeep } from '../upkeep/whole-upkeep.ts';
import { type MemberIds, memberIds } from './member-ids.ts';
import { MEMBER_KEY, membershipsTable } from './number-groups.ts';
import { pairsTable } from './plan-group.ts';
import { unitsOfMember, weightOf } from './weights.ts';

const [MEMBER_ID, PLACE, COUNT, UNITS] = ['_member_id', '_place', '_count', '_units'];

/** The members of every group, each as its current version, so that no history doubles a total. */
export function planBridge({ target }: TableParts, planning: Planning): StagedTable {
  const bridge = bridgeOf(target, planning.model);
  if (!bridge) throw new Error(`${target.name} has no group.`);
  const { group, groupField, memberField } = bridge;
  const ids = memberIds(bridge, planning);
  const weight = parseFieldType(fieldWithRole(target, 'weight')?.type ?? '');

  const members: Select = {
    kind: 'select',
    columns: target.fields.map((field) => {
      const { name } = field;
      if (field.role === 'weight') return { name, value: weightOf(weight, column(UNITS)) };
      const id = column(field === groupField ? ID : MEMBER_ID);
      return { name, value: conversion(id, 'integer', parseFieldType(field.type)) };
    }),
    from: { query: shares(bridge, ids, weight), as: '_shares' },
  };
  const special = [UNKNOWN, NOT_APPLICABLE].map(
    (id): Select => ({
      kind: 'select',
      columns: target.fields.map(({ name, role, type }) => ({
        name,
        value: literal(String(role === 'weight' ? 1 : id), parseFieldType(type)),
      })),
    }),
  );
  const keys = [groupField, memberField];
  const table = generatedTable(target, keys, [members, ...special], ids.statements);
  const counted: Select = selectFrom(pairsTable(group.name), [KEY]);
  return planWholeUpkeep({ ...table, counted }, namesOf(keys));
}

/** Members that are all unknown share one row. */
function shares({ group }: Bridge, members: MemberIds, weight: FieldType): Select {
  const [id, key] = [column(ID, '_sets'), column(MEMBER_KEY, '_sets')];
  const placed: Select = {
    kind: 'select',
    columns: columns({
      [ID]: id,
      [MEMBER_ID]: members.id,
      [PLACE]: rowNumber([call('by bytes', key)], [id]),
      [COUNT]: overGroup([id], 'count'),
    }),
    from: { table: membershipsTable(group.name), as: '_sets' },
    joins: members.joins,
  };
  const units: Scalar = call('sum', unitsOfMember(weight, column(PLACE), column(COUNT)));
  return {
    kind: 'select',
    columns: [...passOn([ID, MEMBER_ID]), ...columns({ [UNITS]: units })],
    from: { query: placed, as: '_placed' },
    groupBy: [column(ID), column(MEMBER_ID)],
  };
}
