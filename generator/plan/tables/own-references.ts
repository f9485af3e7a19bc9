import type { TargetTable } from '../../../spec/target/target-model.ts';
import { insertLedger } from '../ledger/ledger-lines.ts';
import { notedLine } from '../ledger/noted-line.ts';
import { missReason } from '../mappings/found-or-missed.ts';
import { missNote } from '../mappings/lowered-fill.ts';
import { type Feed, referencesItself } from '../mappings/plan-mapping.ts';
import { ID, idsTable, KEY, pendingColumn } from '../staged-rows.ts';
import type { Join, Statement, TableName } from '../tree/nodes.ts';
import { column, equal, isNotNull, isNull } from '../tree/scalars.ts';

// A field that references its own table is looked up last, once the table has its ids.

const ROWS = '_rows';

export function ownIdJoin(target: TargetTable, field: string): Join & { input: { as: string } } {
  const as = `${field} lookup`;
  const on = equal(column(KEY, as), column(pendingColumn(field), ROWS));
  return { kind: 'left', input: { table: idsTable(target.name), as }, on };
}

/** Counts the loaded rows whose reference finds nothing. */
export function planOwnMisses(feed: Feed, loaded: TableName): Statement[] {
  // A dimension gives such a row a late-arriving member.
  if (feed.target?.kind === 'dimension') return [];
  return feed.fills.flatMap((fill): Statement[] => {
    if (fill.kind !== 'reference' || !referencesItself(fill, feed)) return [];
    const { name } = fill.field;
    const join = ownIdJoin(fill.table, name);
    const rows = { table: loaded, as: ROWS };
    const line = notedLine(feed, rows, {
      reason: `${name}: ${missNote(missReason(fill), 'empty')}`,
      join,
      when: [isNotNull(column(pendingColumn(name), ROWS)), isNull(column(ID, join.input.as))],
    });
    return [insertLedger([line])];
  });
}
