import { range } from 'es-toolkit/math';
import { LINE_FEED, RETURN } from './csv-bytes.ts';
import { readTail } from './file-text.ts';
import type { DelimitedFile } from './list-files.ts';
import { USUAL_LONGEST_ROW } from './read-csv-sql.ts';

// DuckDB reports a row that is longer than it was told, except the last. On several threads, it drops
// that one without a word if it covers the last thread's share of a buffer and goes on in the next.

const BUFFER_BYTES = 32_000_000;
const SHARE_BYTES = BUFFER_BYTES / 4;

/** For a file that is not packed. Where it is true, some row is longer than `USUAL_LONGEST_ROW`. */
export async function mayLoseLastRow(file: DelimitedFile): Promise<boolean> {
  if (file.bytes <= BUFFER_BYTES) return false;
  const tail = await readTail(file, SHARE_BYTES);
  return range(0, SHARE_BYTES, USUAL_LONGEST_ROW).some((start) => {
    const piece = tail.subarray(start, start + USUAL_LONGEST_ROW);
    return !piece.includes(LINE_FEED) && !piece.includes(RETURN);
  });
}
