import { counted } from '../../spec/counted.ts';
import type { LedgerEntry, RowCount } from '../ledger-entry.ts';
import type { CaseLoad } from './load-cases.ts';

/**
 * Why given rows did not load, which is the usual cause of a missing one. Rejects come first. Most
 * cases trip filters that do not concern them, so only those of `owners` are told.
 */
export function lostRows({ ledger }: CaseLoad, owners: ReadonlySet<string>): string[] {
  const lines = ({ mapping }: LedgerEntry, fate: string, counts: readonly RowCount[]): string[] =>
    counts.map(({ rows, reason }) => `${mapping} ${fate} ${counted(rows, 'row')}, ${reason}`);
  const concerned = ledger.filter(({ mapping }) => owners.has(mapping));
  return [
    ...ledger.flatMap((entry) => lines(entry, 'rejected', entry.reasons)),
    ...concerned.flatMap((entry) => lines(entry, 'filtered', entry.filters)),
  ];
}
