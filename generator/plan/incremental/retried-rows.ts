import { insertLedger, ledgerLine, originOf } from '../ledger/ledger-lines.ts';
import type { Outcome } from '../records.ts';
import { UNIT } from '../staged-rows.ts';
import type { Select, Statement } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { all, column, equal, isNotNull, NOT_EMPTY } from '../tree/scalars.ts';
import { joined, OTHER, OWN } from './kept-table.ts';
import type { IncrementalMapping } from './memory.ts';
import { IS_REDONE, unitsTable, VERDICT } from './units.ts';

/**
 * Lets the limit on rejects tell the rows that had waited from those that the source gives now. Each
 * selection gives the `UNIT` of such rows.
 */
export function countRetried(
  feed: IncrementalMapping,
  unfiltered: readonly Select[],
  rejected: readonly Select[],
): Statement {
  const hasWaited = all(
    equal(column(UNIT, OTHER), column(UNIT, OWN)),
    isNotNull(column(VERDICT, OTHER)),
    isNotNull(column(IS_REDONE, OTHER)),
  );
  const line = (outcome: Outcome, rows: readonly Select[]): Select => ({
    kind: 'select',
    columns: ledgerLine(originOf(feed), { outcome }),
    from: { query: unionOf(rows), as: OWN },
    joins: [joined('semi', unitsTable(feed), hasWaited)],
    having: NOT_EMPTY,
  });
  return insertLedger([line('retried', unfiltered), line('rejected again', rejected)]);
}
