import { open } from 'node:fs/promises';
import { createDecoder } from './create-decoder.ts';
import { isGzipped } from './file-text.ts';
import type { DelimitedFile } from './list-files.ts';
import { isBlank, recordsIn } from './records.ts';

const TAIL_BYTES = 4096;

export function isTotalRow(cells: readonly (string | null | undefined)[]): boolean {
  return /^(grand )?totals?:?$/i.test(cells.find(Boolean)?.trim() ?? '');
}

/** Whether the last row, and no other near it, is one of totals. A packed file's end is not seen. */
export async function endsInTotal(
  file: DelimitedFile,
  encoding: string,
  delimiter: string,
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
