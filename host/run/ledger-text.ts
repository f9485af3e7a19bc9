import type {
  Coverage,
  IncrementalCounts,
  LedgerEntry,
  RowCount,
} from '../../loader/ledger-entry.ts';
import { counted, withCommas } from '../../spec/counted.ts';
import type { UnmappedCodes } from '../../spec/disclosure/disclose-unmapped.ts';
import { clip, printable, textTable } from '../terminal-text.ts';

const COUNTS = ['read', 'added', 'loaded', 'unchanged', 'merged', 'filtered', 'rejected'] as const;
/** Their columns are left out of a ledger that has none. */
const OCCASIONAL: readonly string[] = ['added', 'unchanged', 'merged'];
const CODES_SHOWN = 5;
const LONGEST_NAME = 60;

/** A table of the counts, and below it the reasons and the concepts. */
export function ledgerText(
  ledger: readonly LedgerEntry[],
  unmapped: readonly UnmappedCodes[],
): string {
  const counts = COUNTS.filter(
    (count) => !OCCASIONAL.includes(count) || ledger.some((entry) => entry[count] > 0),
  );
  const widest = Math.max(...ledger.map((entry) => titleOf(entry).length));
  const rows = ledger.map((entry) => [
    titleOf(entry).padEnd(widest),
    ...counts.map((count) => withCommas(entry[count])),
  ]);
  const numbers = counts.map((_, index) => index + 1);
  const table = textTable([['mapping'.padEnd(widest), ...counts], ...rows], numbers);
  const details = ledger.flatMap((entry) => {
    const own = unmapped.filter(({ mapping }) => entry.to && mapping === entry.mapping);
    const lines = [...reasonLines(entry), ...conceptLines(entry.coverage, own)];
    return lines.length > 0
      ? ['', titleOf(entry), ...lines.map((line) => `  ${printable(line)}`)]
      : [];
  });
  return [...table, ...details].join('\n');
}

function titleOf({ mapping, to }: LedgerEntry): string {
  return printable(to ? mapping : `${mapping} (relation)`);
}

function reasonLines(entry: LedgerEntry): string[] {
  const routed = entry.tables.filter(({ table }) => table !== entry.to);
  return [
    ...entry.additions.map((count) => countLine(count, 'added')),
    ...routed.map(({ table, rows }) => `${withCommas(rows)} loaded into ${table}`),
    ...entry.notes.map((count) => countLine(count, 'loaded')),
    ...entry.merges.map((count) => countLine(count, 'merged')),
    ...entry.filters.map((count) => countLine(count, 'filtered')),
    ...entry.reasons.map((count) => countLine(count, 'rejected')),
    ...(entry.incremental ? incrementalLines(entry.incremental) : []),
  ];
}

function incrementalLines({ sames, removals, revisions, doubt }: IncrementalCounts): string[] {
  return [
    ...sames.map((count) => countLine(count, 'unchanged')),
    ...removals.map((count) => countLine(count, 'removed')),
    ...revisions.map((count) => countLine(count, 'revised')),
    ...(doubt ? [`Every row was compared, since ${doubt}.`] : []),
  ];
}

function countLine({ rows, reason, firstRow }: RowCount, outcome: string): string {
  const first = rows === 1 ? 'row' : 'first in row';
  const place = firstRow === undefined ? '' : ` (${first} ${firstRow})`;
  return `${withCommas(rows)} ${outcome}, ${reason}${place}`;
}

function conceptLines(coverage: readonly Coverage[], unmapped: readonly UnmappedCodes[]): string[] {
  const fields = new Set([...coverage, ...unmapped].map(({ field }) => field));
  return [...fields].flatMap((name) => {
    const { coded = 0, mapped = 0 } = coverage.find(({ field }) => field === name) ?? {};
    const { codes = [], withheld } = unmapped.find(({ field }) => field === name) ?? {};
    // Rounded down, so that 100% means every row.
    const share = coded > 0 ? ` (${Math.floor((1000 * mapped) / coded) / 10}%)` : '';
    const more = codes.length - CODES_SHOWN;
    return [
      `${name}: ${withCommas(mapped)} of ${counted(coded, 'coded row')} mapped${share}`,
      ...codes.slice(0, CODES_SHOWN).map(({ code, vocabulary, name, rows }) => {
        const words = [vocabulary, code, name && `(${clip(name, LONGEST_NAME)})`];
        return `  ${withCommas(rows)} unmapped: ${words.filter(Boolean).join(' ')}`;
      }),
      ...(more > 0
        ? [`  and ${counted(more, 'more code')}, which --unmapped writes to a file`]
        : []),
      ...(withheld ? [`  Its unmapped codes are withheld: ${withheld}.`] : []),
    ];
  });
}
