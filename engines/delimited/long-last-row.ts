import { range } from 'es-toolkit/math';
import type { DataFile } from '../files/list-files.ts';
import { LINE_FEED, RETURN } from './csv-bytes.ts';
import { isGzipped, readTail } from './file-text.ts';
import { USUAL_LONGEST_ROW } from './read-csv-sql.ts';

// DuckDB reports a row that is longer than it was told, except the last. On several threads, it drops
// that one without a word if it covers the last thread's share of a buffer and goes on in the next.

const BUFFER_BYTES = 32_000_000;
const SHARE_BYTES = BUFFER_BYTES / 4;

/** Where it is true, some row is longer than `USUAL_LONGEST_ROW`. */
export async function mayLoseLastRow(file: DataFile): Promise<boolean> {
  return hasLongLine(await tailAtRisk(file));
}

/** Nothing of a file that fits one buffer. */
export async function tailAtRisk(file: DataFile): Promise<Buffer> {
  const fits = file.bytes <= BUFFER_BYTES && !isGzipped(file);
  return fits ? Buffer.alloc(0) : readTail(file, SHARE_BYTES);
}

export function hasLongLine(tail: Buffer): boolean {
  return range(tail.length, USUAL_LONGEST_ROW - 1, -USUAL_LONGEST_ROW).some((end) => {
    const piece = tail.subarray(end - USUAL_LONGEST_ROW, end);
    return !piece.includes(LINE_FEED) && !piece.includes(RETURN);
  });
}
