import { open } from 'node:fs/promises';
import { createDecoder } from './create-decoder.ts';
import { isGzipped } from './file-text.ts';
import type { DelimitedFile } from './list-files.ts';
import { readRecords, type Splitting } from './read-records.ts';
import { isBlank, recordsIn } from './records.ts';
import { type Cells, RunningTotals } from './running-totals.ts';

const TAIL_BYTES = 4096;

/** A last row that begins with `Total`. One that does not add up may be a code's, and is a row. */
export interface TotalRow {
  readonly line: number;
  readonly addsUp: boolean;
}

export function totalRowNote(addsUp: boolean): string {
  return addsUp
    ? 'The row of totals at the end was left out.'
    : 'The last row reads like totals, but does not add up, so it was counted. If it is no row, remove it.';
}

/** Reads the whole file only if it ends in such a row. `firstLine` is that of the first row. */
export async function findTotalRow(
  file: DelimitedFile,
  splitting: Splitting,
  firstLine: number,
): Promise<TotalRow | undefined> {
  if (!(await endsInTotal(file, splitting))) return undefined;
  const totals = new RunningTotals();
  let lastLine = 0;
  for await (const records of readRecords(file, splitting)) {
    for (const { line, fields } of records) {
      if (line < firstLine || isBlank(fields)) continue;
      totals.add(fields);
      lastLine = line;
    }
  }
  return { line: lastLine, addsUp: totals.lastAddsUp() };
}

export function isTotalRow(cells: Cells): boolean {
  return /^(grand )?totals?:?$/i.test(cells.find(Boolean)?.trim() ?? '');
}

/** Whether the last row, and no other near it, is one of totals. A packed file's end is not seen. */
async function endsInTotal(
  file: DelimitedFile,
  { encoding, delimiter }: Splitting,
): Promise<boolean> {
  if (isGzipped(file)) return false;
  const handle = await open(file.path);
  const { buffer, bytesRead } = await handle
    .read(Buffer.alloc(TAIL_BYTES), 0, TAIL_BYTES, Math.max(0, file.bytes - TAIL_BYTES))
    .finally(() => handle.close());
  const tail = createDecoder(encoding).write(buffer.subarray(0, bytesRead));
  if (!/total/i.test(tail)) return false;
  const rows = [...recordsIn(tail, delimiter)]
    .map(({ fields }) => fields)
    .filter((row) => !isBlank(row));
  return rows.length > 1 && rows.findIndex(isTotalRow) === rows.length - 1;
}
