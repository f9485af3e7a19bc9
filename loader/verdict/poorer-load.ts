import type { Plan } from '../../generator/plan/plan.ts';
import { counted } from '../../spec/counted.ts';
import { optionPhrase } from '../../spec/load-options.ts';
import { type LedgerEntry, type LedgerLine, ledgerEntries } from '../ledger-entry.ts';
import type { MatchedSource } from '../source/match-sources.ts';

/** What a run does without, since its spec calls it optional. */
interface Omissions {
  readonly sources: readonly MatchedSource[];
  readonly skipsLookups: boolean;
  readonly allowEmpty?: boolean;
}

/**
 * Optional means that a source may never have had it. What the target's own load did have has more
 * likely been forgotten, and publishing would replace good tables with empty or unmapped ones.
 */
export function refusePoorerLoad(
  earlier: readonly LedgerLine[],
  ledger: readonly LedgerEntry[],
  { sources, skipsLookups, allowEmpty }: Omissions,
): string | undefined {
  const rebuilt = earlier.filter((line) => ledger.some(({ mapping }) => mapping === line.mapping));
  const lostRows = allowEmpty ? undefined : refuseLostTable(rebuilt, sources);
  return lostRows ?? (skipsLookups ? refuseLostConcepts(rebuilt, ledger) : undefined);
}

/** An export that failed often leaves a file with only its header. A kept table loses nothing by it. */
export function refuseEmptiedSource(
  plan: Plan,
  earlier: readonly LedgerLine[],
  ledger: readonly LedgerEntry[],
): string | undefined {
  const isReplaced = ({ to, incremental }: LedgerEntry): boolean =>
    to !== undefined && !incremental && !plan.tables.find(({ name }) => name === to)?.upkeep;
  const emptied = ledger.filter((it) => it.read === 0 && isReplaced(it)).map((it) => it.mapping);
  const lost = ledgerEntries(earlier).find((it) => it.loaded > 0 && emptied.includes(it.mapping));
  if (!lost) return undefined;
  return (
    `${lost.from} has no rows, and the target's last load took ${counted(lost.loaded, 'row')} ` +
    'from it. The target was left as it was. Check the export, or if these rows are really gone, ' +
    `use ${optionPhrase('allowEmpty')}.`
  );
}

function refuseLostTable(
  earlier: readonly LedgerLine[],
  sources: readonly MatchedSource[],
): string | undefined {
  const absent = sources.flatMap(({ source, table }) => (table ? [] : source.name));
  const lost = earlier.find(
    (line) => line.outcome === 'read' && line.row_count > 0 && absent.includes(line.source_table),
  );
  if (!lost) return undefined;
  return (
    `The source lacks ${lost.source_table}, of which the target's last load read ` +
    `${counted(lost.row_count, 'row')}. The target was left as it was. Add it to the source, ` +
    `or to load without it, use ${optionPhrase('allowEmpty')}.`
  );
}

function refuseLostConcepts(
  earlier: readonly LedgerLine[],
  ledger: readonly LedgerEntry[],
): string | undefined {
  const lost = ledgerEntries(earlier).find(({ mapping, coverage }) => {
    // A lookup in a Usagi file needs no vocabulary, so it still has its coverage.
    const kept = ledger.find((entry) => entry.mapping === mapping)?.coverage ?? [];
    return coverage.some(({ field, mapped }) => mapped && !kept.some((it) => it.field === field));
  });
  if (!lost) return undefined;
  return (
    `The target's last load found concepts for ${lost.mapping}, and without a vocabulary they ` +
    `would all become 0. The target was left as it was. Give ${optionPhrase('vocabulary')}, ` +
    'or choose another target.'
  );
}
