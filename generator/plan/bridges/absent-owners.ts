import type {
  ReferenceFill,
  ResolvedMapping,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { rowsBehind } from '../../../spec/relations/resolve/pipeline.ts';
import { sameMember, versionsTable } from '../dimensions/member-tables.ts';
import { joined, type KeptTable, OTHER, OWN } from '../incremental/kept-table.ts';
import { FEW, LOST_SETS } from '../incremental/loss-limit.ts';
import type { MovedRows } from '../incremental/repoint.ts';
import { insertLedger, ledgerLine, originOf } from '../ledger/ledger-lines.ts';
import { ID, idsTable, KEY } from '../staged-rows.ts';
import { keyMapOf } from '../tables/key-map.ts';
import type { Join, Scalar, Select } from '../tree/nodes.ts';
import { selected } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNull,
  text,
} from '../tree/scalars.ts';
import { sameKey } from '../upkeep/changes.ts';

/** A table's reference to a group, and the one that shows whose group it is. */
export type OwnedGroup = Readonly<Record<'group' | 'owner', ReferenceFill>>;

/**
 * Counts the kept rows whose owner has left the bridge's source. That source is taken as whole, so the
 * line also says whether it looks like an export of changes, which the loss limit then refuses.
 */
export function noteAbsentOwners(
  table: KeptTable,
  { group, owner }: OwnedGroup,
  { moved, earlier }: MovedRows,
  running: readonly ResolvedMapping[],
): void {
  const feed = running.find(
    ({ bridge, input }) =>
      bridge?.group === group.table &&
      rowsBehind(input ? [input] : []).some(({ kind }) => kind === 'source'),
  );
  if (!feed) return;
  const owners = idsTable(group.table.name);
  const isLeftOut = isNull(column(table.link[0]?.name ?? '', OTHER));
  const lost: Select = {
    kind: 'select',
    columns: columns({
      _rows: call('count'),
      _owners: call('count distinct', column(KEY, '_owners')),
      _left_out: call('sum', choose([{ when: isLeftOut, result: integer(1) }], integer(0))),
    }),
    from: { table: moved, as: OWN },
    joins: [
      {
        kind: 'inner',
        input: { table: versionsTable(owner.table.name), as: '_owners' },
        on: equal(column(ID, '_owners'), column(owner.field.name, OWN)),
      },
      joined('left', earlier, sameKey(table.link, OWN, OTHER)),
      { kind: 'anti', input: { table: owners, as: '_sets' }, on: sameMember('_sets', '_owners') },
    ],
    where: call('>', column(group.field.name, OWN), integer(0)),
  };
  const [gone, left] = [column('_owners'), earlierOwners({ group, owner })];
  // Where the table's own source has only changes, even one absent owner may be no accident.
  const isExport = all(call('>', column('_left_out'), integer(0)), call('>=', gone, left));
  const isCutShort = all(call('>', gone, left), call('>', gone, integer(FEW)));
  const when = call('or', isExport, isCutShort);
  const reason = choose([{ when, result: text(LOST_SETS.most) }], text(LOST_SETS.some));
  const line: Select = {
    kind: 'select',
    columns: ledgerLine(originOf(feed), { outcome: 'revised', reason, rows: column('_rows') }),
    from: { table: table.store(`lost sets of ${group.field.name}`, lost) },
    where: call('>', column('_rows'), integer(0)),
  };
  table.add(insertLedger([line]));
}

/** How many of this run's owners were known before it. An export of changes is full of new ones. */
function earlierOwners({ group, owner }: OwnedGroup): Scalar {
  const input = { query: keyMapOf(owner.table.name), as: OTHER };
  const joins: Join[] = [{ kind: 'semi', input, on: sameMember(OTHER, OWN) }];
  return selected(call('count'), { table: idsTable(group.table.name), as: OWN }, { joins });
}
