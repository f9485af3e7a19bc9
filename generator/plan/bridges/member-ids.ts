import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { Bridge } from '../../../spec/warehouse/bridges.ts';
import { UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import { wantedTable } from '../dimensions/lower-member.ts';
import { proposedColumn } from '../dimensions/member-pool.ts';
import { LATE } from '../dimensions/member-tables.ts';
import { poolOf } from '../dimensions/wanted-rows.ts';
import { insertLedger, ledgerLine, originOf } from '../ledger/ledger-lines.ts';
import { missReason } from '../mappings/found-or-missed.ts';
import { missNote } from '../mappings/lowered-fill.ts';
import { ID, idsTable, KEY, MAPPING, ROW } from '../staged-rows.ts';
import type { Planning } from '../tables/table-kinds.ts';
import type { Join, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { all, call, choose, column, equal, integer, isNull, passOn } from '../tree/scalars.ts';
import { MEMBER_KEY } from './number-groups.ts';
import { pairsTable } from './plan-group.ts';

export interface MemberIds {
  readonly statements: readonly Statement[];
  /** For rows that are called `_sets`, and have a `MEMBER_KEY`. */
  readonly joins: readonly Join[];
  readonly id: Scalar;
}

/** Finds each member's current version, and proposes late members for the keys that have none. */
export function memberIds(bridge: Bridge, planning: Planning): MemberIds {
  const { table, members, memberField } = bridge;
  const feeds = planning.running.filter(({ target }) => target === table);
  const pool = poolOf(members.name, planning);
  const columns = passOn([KEY, ...pool.fields.map(proposedColumn)]);
  const wanted = feeds
    .filter(({ fills }) => fills.some((it) => it.kind === 'reference' && it.missing === 'infer'))
    .map(
      (feed): Select => ({
        kind: 'select',
        columns,
        from: { table: wantedTable(feed, memberField) },
      }),
    );
  const late = wanted.length > 0 && pool.propose(table.name, memberField.name, unionOf(wanted));

  const current = byKey(idsTable(members.name), '_members');
  const id = column(ID, '_members');
  const hasArrived = isNull(column(LATE, '_members'));
  const arrived = choose([{ when: hasArrived, result: id }]);
  const notes = feeds.flatMap((feed) =>
    noteMisses(feed, bridge, planning, current, arrived, !!late),
  );
  return {
    statements: [...(late ? late.statements : []), ...notes],
    joins: [current, ...(late ? [byKey(late.table, '_late')] : [])],
    id: call('coalesce', ...(late ? [id, column(ID, '_late')] : [arrived]), integer(UNKNOWN)),
  };
}

function byKey(table: TableName, as: string): Join {
  const on = equal(column(KEY, as), column(MEMBER_KEY, '_sets'));
  return { kind: 'left', input: { table, as }, on };
}

function noteMisses(
  feed: ResolvedMapping,
  { group }: Bridge,
  { running }: Planning,
  lookup: Join,
  arrived: Scalar,
  isInferred: boolean,
): Statement[] {
  const fill = feed.fills.find((each) => each.kind === 'reference');
  if (!fill) return [];
  const number = running.filter(({ route }) => !route).indexOf(feed) + 1;
  const line: Select = {
    kind: 'select',
    columns: ledgerLine(originOf(feed), {
      outcome: 'noted',
      reason: `${fill.field.name}: ${missNote(missReason(fill), isInferred ? 'infer' : 'unknown')}`,
      firstRow: call('min', column(ROW, '_sets')),
    }),
    from: { table: pairsTable(group.name), as: '_sets' },
    joins: [lookup],
    where: all(equal(column(MAPPING, '_sets'), integer(number)), isNull(arrived)),
    having: call('>', call('count'), integer(0)),
  };
  return [insertLedger([line])];
}
