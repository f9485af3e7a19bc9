import { sumBy } from 'es-toolkit/math';
import { planWriting } from '../generator/plan/upkeep/writing.ts';
import { counted } from '../spec/counted.ts';
import { optionPhrase } from '../spec/load-options.ts';
import { FAILED_REJECTS } from './failed-rejects.ts';
import { type LedgerEntry, ledgerEntries, rejectedRows } from './ledger-entry.ts';
import type { Loading } from './loading.ts';
import type { LoadResult } from './run.ts';
import { withoutIdleChanges } from './upkeep/small-changes.ts';
import { emptyWarnings } from './verdict/empty-warnings.ts';
import { emptyTables } from './verdict/ledger-refusal.ts';

type Written = Pick<LoadResult, 'changes' | 'rejects' | 'warnings'>;

export async function publishLoad(
  { plan, target, journal, earlier, earlierLedger, ownership, progress }: Loading,
  ledger: readonly LedgerEntry[],
): Promise<Written> {
  const spared = ownership.spare(emptyTables(plan, ledger));
  const tables = plan.tables.filter(({ name }) => !spared.tables.includes(name));
  const planned = planWriting({ ...plan.without(spared.tables), tables }, earlier);
  const writing = await withoutIdleChanges(planned, target.workplace.session);
  journal.noteReplaced(writing, ledgerEntries(earlierLedger));
  await progress.step('Writing the target', () => target.publish(writing, journal, earlier));

  const changes = journal.steps
    .filter(({ table }) => tables.some(({ name, upkeep }) => upkeep && name === table))
    .map(({ table, inserted, updated, deleted }) => ({ table, inserted, updated, deleted }));
  return {
    changes,
    rejects: rejectsSentence(ledger, target.placeOf('rejects')),
    warnings: [...spared.warnings, ...emptyWarnings(plan, ledger)],
  };
}

/** All that is written of a load that was refused. */
export async function keepRejects(
  { target, progress }: Loading,
  ledger: readonly LedgerEntry[],
): Promise<Written> {
  const rejects = rejectsSentence(ledger, target.placeOf(FAILED_REJECTS.name));
  if (rejects) await progress.step('Keeping the rejected rows', target.keepRejects);
  return { changes: [], rejects, warnings: [] };
}

function rejectsSentence(ledger: readonly LedgerEntry[], place: string): string | undefined {
  const rows = rejectedRows(ledger);
  if (rows === 0) return undefined;
  const sentence = `${counted(rows, 'row')} rejected, and kept in ${place}.`;
  const waited = sumBy(ledger, ({ incremental }) => incremental?.rejectedAgain ?? 0);
  if (waited === 0) return sentence;
  return (
    `${sentence} That includes ${counted(waited, 'row')} from earlier runs, which this source does not correct. ` +
    `To stop trying those, run once with ${optionPhrase('full')}.`
  );
}
