import type { ValueType } from '../../../spec/expression/value-type.ts';
import { GROUP_PREFIX } from '../../../spec/relations/table-names.ts';
import { KEY, ROW } from '../staged-rows.ts';
import type { Scalar, Select } from '../tree/nodes.ts';
import { column, columns, equal, passOn } from '../tree/scalars.ts';
import type { Flow } from './flow.ts';
import { renumberedMembers } from './member-references.ts';
import { columnsFor, type StagedInput } from './staged-input.ts';

/** The rows before and after a merge. */
interface Merged {
  readonly members: StagedInput;
  readonly groups: StagedInput;
  /** The column of `members` that has the `ROW` of each one's group. */
  readonly groupRow: Scalar;
}

/** Leads the keys of this merge's members, and those of earlier merges, to their new groups. */
export function followMerge(flow: Flow, { members, groupRow }: Merged, memberKey?: Scalar): void {
  const { table } = members;
  const keys: Select | undefined = memberKey && {
    kind: 'select',
    columns: columns({ [KEY]: memberKey, [ROW]: groupRow }),
    from: { table },
  };
  const regrouped = { table, before: column(ROW), after: groupRow };
  const earlier = flow.memberKeys && renumberedMembers(flow.memberKeys, regrouped);
  flow.followMembers([keys, earlier].filter((part) => part !== undefined));
}

/** A row for each member, with the `wanted` fields of it and of its group. */
export function memberMap(
  flow: Flow,
  wanted: ReadonlySet<string>,
  { members, groups, groupRow }: Merged,
): StagedInput {
  const named = columnsFor(wanted);
  const types = new Map<string, ValueType>();
  const values = [...named].map(([name, held]) => {
    const isOfGroup = name.startsWith(GROUP_PREFIX);
    const [rows, as] = isOfGroup ? [groups, '_group'] : [members, '_member'];
    const field = isOfGroup ? name.slice(GROUP_PREFIX.length) : name;
    types.set(name, rows.types.get(field) ?? 'text');
    return { name: held, value: column(rows.columns.get(field) ?? field, as) };
  });
  const own = groupRow.kind === 'column' ? { ...groupRow, of: '_member' } : groupRow;
  const map: Select = {
    kind: 'select',
    columns: [...passOn([ROW], '_member'), ...values],
    from: { table: members.table, as: '_member' },
    joins: [
      {
        kind: 'inner',
        input: { table: groups.table, as: '_group' },
        on: equal(own, column(ROW, '_group')),
      },
    ],
  };
  return { table: flow.store('member map', map, 'view'), row: column(ROW), columns: named, types };
}
