import type { LoadPlan } from '../../generator/plan/plan-load.ts';
import type { LedgerEntry } from '../ledger-entry.ts';
import { emptyTables } from './ledger-refusal.ts';

/** A sentence for each table that the run gave no rows, where the user would expect some. */
export function emptyWarnings(plan: LoadPlan, ledger: readonly LedgerEntry[]): string[] {
  const empty = emptyTables(plan, ledger);
  return plan.tables.flatMap(({ name, upkeep }) => {
    // Most sources have nothing for some of the stem table's domains.
    const isMapped = ledger.some(({ to }) => to === name);
    // A kept aggregate stages only the groups of the rows that changed.
    const isKeptAggregate = plan.generated.includes(name) && upkeep?.isPartial;
    if (!empty.includes(name) || !isMapped || isKeptAggregate) return [];
    const holdsMore = upkeep && !upkeep.isPartial;
    return holdsMore ? `The source has no rows for ${name}.` : `${name} has no rows.`;
  });
}
