import { sideBySide } from '../engines/duckdb/side-by-side.ts';
import type { Plan } from '../generator/plan/plan.ts';
import { keptRecord, stagedColumns, stagedRecord } from '../generator/plan/records.ts';
import { allOf, unordered } from '../generator/plan/tree/queries.ts';
import { call, columns } from '../generator/plan/tree/scalars.ts';
import {
  isBalanced,
  type LedgerEntry,
  type LedgerLine,
  ledgerEntries,
  loadedInto,
} from './ledger-entry.ts';
import type { Session } from './session.ts';

export const STAGED_LEDGER = allOf({
  table: stagedRecord('ledger'),
  columns: stagedColumns('ledger'),
});

/** In the order of loading. */
export async function readLedger(session: Session): Promise<LedgerEntry[]> {
  return ledgerEntries(await session.rows<LedgerLine>(STAGED_LEDGER));
}

/** Of the loads that the target holds. */
export function readKeptLedger(session: Session): Promise<LedgerLine[]> {
  return session.rows<LedgerLine>({ ...STAGED_LEDGER, from: { table: keptRecord('ledger') } });
}

/** Compares the ledger with the rows that the source has and that the target would get. */
export async function addsUp(
  sessions: readonly Session[],
  plan: Plan,
  ledger: readonly LedgerEntry[],
): Promise<boolean> {
  const matches = await sideBySide(sessions, plan.tables, async (table, session) => {
    const [counted] = await session.rows<{ n: number }>({
      kind: 'select',
      columns: columns({ n: call('count') }),
      from: { query: unordered(table.counted ?? table.rows), as: '_loaded' },
    });
    return counted?.n === loadedInto(ledger, table.name);
  });
  return matches.every(Boolean) && ledger.every(isBalanced);
}
