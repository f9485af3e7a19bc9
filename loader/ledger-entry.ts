import { sumBy } from 'es-toolkit/math';
import type { Balanced, Outcome } from '../generator/plan/records.ts';
import { groupBy } from '../spec/group-by.ts';

/**
 * What became of the rows of one mapping or relation, in counts alone:
 * read + added = loaded + unchanged + merged + filtered + rejected.
 */
export interface LedgerEntry extends Readonly<Record<Balanced, number>> {
  /** The mapping's id, or the relation's name. */
  readonly mapping: string;
  readonly from: string;
  /** A relation has no target. Its `loaded` rows are those that it gives. */
  readonly to?: string;
  /** The loaded rows by table. The stem table fills several. */
  readonly tables: readonly { readonly table: string; readonly rows: number }[];
  /** Why rows were rejected, the commonest first. They add up to `rejected`. */
  readonly reasons: readonly RowCount[];
  /** Likewise for `added`, `merged` and `filtered`. */
  readonly additions: readonly RowCount[];
  readonly merges: readonly RowCount[];
  readonly filters: readonly RowCount[];
  /** What to know of rows that were loaded, such as an `else` value. */
  readonly notes: readonly RowCount[];
  readonly coverage: readonly Coverage[];
  readonly incremental?: IncrementalCounts;
}

export interface IncrementalCounts {
  /** The rows that the table has from the mapping after the run. */
  readonly kept: number;
  /** Why rows count as `unchanged`. */
  readonly sames: readonly RowCount[];
  /** Rows of earlier runs that have left the table, or that were changed in it. */
  readonly removals: readonly RowCount[];
  readonly revisions: readonly RowCount[];
  /** The rows that had waited and were not filtered, and those of them that were rejected. */
  readonly retried: number;
  readonly rejectedAgain: number;
  /** Why the stamps were not relied on, if they were not. */
  readonly doubt?: string;
}

export interface RowCount {
  readonly reason: string;
  readonly rows: number;
  /** The first such row of the source table, from 1, not counting its header. */
  readonly firstRow?: number;
}

/** Of the loaded rows that have a code for a concept field, how many got a concept. */
export interface Coverage {
  readonly field: string;
  readonly coded: number;
  readonly mapped: number;
}

/** A row of the `ledger` record. */
export interface LedgerLine {
  readonly target_table: string | null;
  readonly mapping: string;
  readonly source_table: string;
  readonly outcome: Outcome;
  readonly reason: string | null;
  readonly row_count: number;
  readonly first_row: number | null;
}

export function ledgerEntries(lines: readonly LedgerLine[]): LedgerEntry[] {
  const ownerOf = (line: LedgerLine): string => `${line.target_table === null} ${line.mapping}`;
  return groupBy(lines, ownerOf).map((own) => {
    const having = (outcome: Outcome): LedgerLine[] =>
      own.filter((line) => line.outcome === outcome && line.row_count > 0);
    const total = (outcome: Outcome): number => rowsIn(having(outcome));
    // The further tables of a union are read with a reason.
    const origin = own.find((line) => line.outcome === 'read' && line.reason === null) ?? own[0];
    return {
      mapping: origin.mapping,
      from: origin.source_table,
      to: origin.target_table ?? undefined,
      read: total('read'),
      added: total('added'),
      loaded: total('loaded'),
      unchanged: total('unchanged'),
      merged: total('merged'),
      filtered: total('filtered'),
      rejected: total('rejected'),
      tables: countsBy(having('loaded'), 'target_table')
        .filter(({ reason }) => reason !== '')
        .map(({ reason, rows }) => ({ table: reason, rows })),
      reasons: countsBy(having('rejected'), 'reason'),
      additions: countsBy(having('added'), 'reason'),
      merges: countsBy(having('merged'), 'reason'),
      filters: countsBy(having('filtered'), 'reason'),
      notes: countsBy(having('noted'), 'reason'),
      coverage: countsBy(having('coded'), 'reason').map(({ reason: field, rows }) => ({
        field,
        coded: rows,
        mapped: rows - rowsIn(having('unmapped').filter(({ reason }) => reason === field)),
      })),
      ...(own.some(({ outcome }) => outcome === 'kept') && {
        incremental: {
          kept: total('kept'),
          sames: countsBy(having('unchanged'), 'reason'),
          removals: countsBy(having('removed'), 'reason'),
          revisions: countsBy(having('revised'), 'reason'),
          retried: total('retried'),
          rejectedAgain: total('rejected again'),
          doubt: having('compared')[0]?.reason ?? undefined,
        },
      }),
    };
  });
}

export function isBalanced(entry: LedgerEntry): boolean {
  const { read, added, loaded, unchanged, merged, filtered, rejected } = entry;
  return read + added === loaded + unchanged + merged + filtered + rejected;
}

/** The rows that the ledger says were loaded into a target table. */
export function loadedInto(ledger: readonly LedgerEntry[], table: string): number {
  const all = ledger.flatMap(({ tables }) => tables);
  return sumBy(all, (each) => (each.table === table ? each.rows : 0));
}

export function rejectedRows(ledger: readonly LedgerEntry[]): number {
  return sumBy(ledger, ({ rejected }) => rejected);
}

function countsBy(lines: readonly LedgerLine[], key: 'reason' | 'target_table'): RowCount[] {
  return groupBy(lines, (line) => line[key] ?? '')
    .map((same) => {
      const firstRows = same.flatMap((line) => line.first_row ?? []);
      const firstRow = firstRows.length > 0 ? Math.min(...firstRows) : undefined;
      return { reason: same[0][key] ?? '', rows: rowsIn(same), firstRow };
    })
    .sort((a, b) => b.rows - a.rows || a.reason.localeCompare(b.reason, 'en'));
}

function rowsIn(lines: readonly LedgerLine[]): number {
  return sumBy(lines, (line) => line.row_count);
}
