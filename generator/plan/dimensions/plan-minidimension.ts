import { namesOf } from '../../../spec/names/named.ts';
import { idFieldOf } from '../../../spec/target/id-field.ts';
import { attributesOf } from '../../../spec/warehouse/dimensions/resolve-members.ts';
import { ID, idsTable, KEY, stageTable } from '../staged-rows.ts';
import { keyMapOf } from '../tables/key-map.ts';
import type { StagedTable, TableParts } from '../tables/staged-table.ts';
import type { Planning } from '../tables/table-kinds.ts';
import type { Select } from '../tree/nodes.ts';
import { selectFrom } from '../tree/queries.ts';
import { column, equal, passOn } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { growingTable } from './growing-table.ts';
import { MemberPool } from './member-pool.ts';

/** It holds the combinations of earlier runs, and gets more from each table that references it. */
export function planMinidimension({ target }: TableParts, { model }: Planning): StagedTable {
  const id = idFieldOf(target, model);
  if (!id) throw new Error(`${target.name} has no surrogate key.`);
  const ids = idsTable(target.name);
  const members = stageTable(target.name, 'members');
  const kept = (columns: Select['columns']): Select => ({
    kind: 'select',
    columns,
    from: { query: keyMapOf(target.name), as: '_keys' },
    joins: [
      {
        kind: 'inner',
        input: { table: targetTable(target.name), as: '_kept' },
        on: equal(column(id.name, '_kept'), column(ID, '_keys')),
      },
    ],
  });
  const names = namesOf(target.fields);
  const pool = new MemberPool(target, attributesOf(target, model), ids);
  return {
    ...growingTable(pool, id, [selectFrom(members, names)]),
    build: [
      { kind: 'store', table: ids, query: kept(passOn([KEY, ID], '_keys')) },
      { kind: 'store', table: members, query: kept(passOn(names, '_kept')) },
    ],
    loaded: members,
    dropped: [],
    record: [],
  };
}
