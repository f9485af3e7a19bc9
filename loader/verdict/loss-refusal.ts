import { lostSets, overLossLimit } from '../../generator/plan/incremental/loss-limit.ts';
import { counted } from '../../spec/counted.ts';
import { optionPhrase } from '../../spec/load-options.ts';
import type { LedgerEntry } from '../ledger-entry.ts';
import type { Session } from '../session.ts';
import type { Limits } from './ledger-refusal.ts';

/** A source that was cut short must not empty a table that keeps its rows. */
export async function lossRefusal(
  session: Session,
  ledger: readonly LedgerEntry[],
  { allowEmpty }: Limits,
): Promise<string | undefined> {
  if (allowEmpty || !ledger.some(({ incremental }) => incremental)) return undefined;
  const remedy =
    'The target was left as it was. Give the whole source, ' +
    `or if these rows are really gone, use ${optionPhrase('allowEmpty')}.`;
  const [first] = await session.rows<{ problem: string }>(overLossLimit(remedy));
  return first?.problem;
}

/** A few absent owners are taken at the source's word, but not in silence. */
export async function lossWarnings(
  session: Session,
  ledger: readonly LedgerEntry[],
): Promise<string[]> {
  if (!ledger.some(({ incremental }) => incremental)) return [];
  const lines = await session.rows<{ mapping: string; row_count: number }>(lostSets());
  return lines.map(
    ({ mapping, row_count }) =>
      `${mapping} no longer has the owner of ${counted(Number(row_count), 'kept row')}, whose set is now empty. ` +
      'If the source holds only changes, run again with all of it.',
  );
}
