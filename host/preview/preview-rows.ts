import { FATE, FILTERED, ROW } from '../../generator/plan/staged-rows.ts';
import { isRepeatReason } from '../../generator/plan/tables/repeat-reasons.ts';
import type { LedgerLine } from '../../loader/ledger-entry.ts';
import type { TextRecord } from '../../loader/preview/text-rows.ts';

export interface PreviewRow {
  /** Its place in the source, from 1. A code with several concepts gives several rows. */
  readonly row: number;
  readonly outcome: 'loaded' | 'filtered' | 'rejected';
  readonly reason?: string;
  readonly values: readonly (string | null)[];
}

/** A row that repeats another is rejected only after its mapping, by its table. */
export function previewRow(
  record: TextRecord,
  names: readonly string[],
  rejects: readonly TextRecord[],
): PreviewRow {
  const repeat = rejects.find(
    (it) => it.source_row === record[ROW] && isRepeatReason(it.reason ?? ''),
  );
  const fate = record[FATE] ?? repeat?.reason;
  const shown = { row: Number(record[ROW]), values: names.map((name) => record[name] ?? null) };
  if (!fate) return { ...shown, outcome: 'loaded' };
  if (!fate.startsWith(FILTERED)) return { ...shown, outcome: 'rejected', reason: fate };
  return { ...shown, outcome: 'filtered', reason: fate.slice(FILTERED.length) };
}

export function ledgerLineOf(record: TextRecord): LedgerLine {
  return {
    target_table: record.target_table ?? null,
    mapping: record.mapping ?? '',
    source_table: record.source_table ?? '',
    // Only the plan writes the ledger.
    outcome: record.outcome as LedgerLine['outcome'],
    reason: record.reason ?? null,
    row_count: Number(record.row_count),
    first_row: record.first_row ? Number(record.first_row) : null,
  };
}
