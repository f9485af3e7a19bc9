import type { DataFile } from '../files/list-files.ts';
import { createDecoder } from './create-decoder.ts';
import { readTail } from './file-text.ts';
import type { Layout } from './layout.ts';
import { readRecords, type Splitting } from './read-records.ts';
import { isBlank, recordsIn } from './records.ts';
import { type Cells, RunningTotals } from './running-totals.ts';

const TAIL_BYTES = 4096;
const ONLY_LABEL = /^(grand )?totals?:?$/i;

export function totalRowNote(addsUp: boolean): string {
  return addsUp
    ? 'The row of totals at the end was left out.'
    : 'The last row reads like totals, but does not add up, so it was counted. If it is no row, remove it.';
}

/**
 * The layout, knowing of a last row that begins with `Total`. One that does not add up may be a
 * code's, and is a row. The rows are read only if the file ends in such a one.
 */
export async function withTotalRow(file: DataFile, layout: Layout): Promise<Layout> {
  if (!endsInTotal(await readTail(file, TAIL_BYTES), layout)) return layout;
  const firstLine = layout.firstLine + Number(layout.hasHeader);
  const totals = new RunningTotals();
  let lastLine = 0;
  for await (const records of readRecords(file, layout)) {
    for (const { line, fields } of records) {
      if (line < firstLine || isBlank(fields)) continue;
      totals.add(fields);
      lastLine = line;
    }
  }
  const addsUp = totals.lastAddsUp();
  const notes = [...layout.notes, totalRowNote(addsUp)];
  return addsUp ? { ...layout, notes, totalLine: lastLine, isPlain: false } : { ...layout, notes };
}

export function isTotalRow(cells: Cells): boolean {
  return ONLY_LABEL.test(cells.find(Boolean)?.trim() ?? '');
}

/** Whether the last row, and no other near it, is one of totals. `last` ends as the file does. */
export function endsInTotal(last: Buffer, { encoding, delimiter }: Splitting): boolean {
  const tail = createDecoder(encoding).write(last.subarray(-TAIL_BYTES));
  if (!/total/i.test(tail)) return false;
  const rows = [...recordsIn(tail, delimiter)]
    .map(({ fields }) => fields)
    .filter((row) => !isBlank(row));
  return rows.length > 1 && rows.findIndex(isTotalRow) === rows.length - 1;
}
