import { type MemberKeys, withMemberKeys } from '../relations/member-references.ts';
import { ID, idsTable, KEY, MAPPING } from '../staged-rows.ts';
import type { Select, Statement, TableName } from '../tree/nodes.ts';
import { call, column, columns, equal } from '../tree/scalars.ts';

/**
 * What references look up. Where rows may share a key, that of a source row with several concepts
 * finds the first of its rows, and a key that two mappings have finds none.
 */
export function planReferable(
  target: string,
  rows: TableName,
  id: string,
  sharesKeys: boolean,
  members: readonly MemberKeys[],
): Statement {
  const key = column(KEY);
  const from = { table: rows };
  const own: Select = sharesKeys
    ? {
        kind: 'select',
        columns: columns({ [KEY]: key, [ID]: call('min', column(id)) }),
        from,
        groupBy: [key],
        having: equal(call('min', column(MAPPING)), call('max', column(MAPPING))),
      }
    : { kind: 'select', columns: columns({ [KEY]: key, [ID]: column(id) }), from };
  const query = members.length > 0 ? withMemberKeys(own, members, rows, id, sharesKeys) : own;
  return { kind: 'view', table: idsTable(target), query, comment: 'What references look up.' };
}
