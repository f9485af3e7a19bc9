import type { Bridge } from '../../../spec/warehouse/bridges.ts';
import { UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import { wantedTable } from '../dimensions/lower-member.ts';
import { proposedColumn } from '../dimensions/member-pool.ts';
import { LATE } from '../dimensions/member-tables.ts';
import { poolOf } from '../dimensions/wanted-rows.ts';
import { insertLedger } from '../ledger/ledger-lines.ts';
import { notedLine } from '../ledger/noted-line.ts';
import { missReason } from '../mappings/found-or-missed.ts';
import { missNote } from '../mappings/lowered-fill.ts';
import { ID, idsTable, KEY } from '../staged-rows.ts';
import type { Planning } from '../tables/table-kinds.ts';
import type { Join, Scalar, Statement, TableName } from '../tree/nodes.ts';
import { selectFrom, unionOf } from '../tree/queries.ts';
import { call, choose, column, equal, integer, isNull } from '../tree/scalars.ts';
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
  const names = [KEY, ...pool.fields.map(proposedColumn)];
  const wanted = feeds
    .filter(({ fills }) => fills.some((it) => it.kind === 'reference' && it.missing === 'infer'))
    .map((feed) => selectFrom(wantedTable(feed, memberField), names));
  const late = wanted.length > 0 && pool.propose(table.name, memberField.name, unionOf(wanted));

  const current = byKey(idsTable(members.name), '_members');
  const id = column(ID, '_members');
  const hasArrived = isNull(column(LATE, '_members'));
  const arrived = choose([{ when: hasArrived, result: id }]);
  const pairs = { table: pairsTable(bridge.group.name), as: '_sets' };
  const mappings = planning.running.filter(({ route }) => !route);
  const notes = feeds.flatMap((feed) => {
    const fill = feed.fills.find((each) => each.kind === 'reference');
    if (!fill) return [];
    const reason = `${fill.field.name}: ${missNote(missReason(fill), late ? 'infer' : 'unknown')}`;
    const note = { reason, join: current, when: [isNull(arrived)] };
    return insertLedger([notedLine({ ...feed, number: mappings.indexOf(feed) + 1 }, pairs, note)]);
  });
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
