import { isGzipped, readTail } from './file-text.ts';
import { hasLongLine, tailAtRisk } from './long-last-row.ts';
import { closesLastQuote } from './open-quote.ts';
import { USUAL_LONGEST_ROW } from './read-csv-sql.ts';
import { hasLineBreak } from './records.ts';
import type { Reading } from './regular-rows.ts';
import { endsInTotal } from './total-row.ts';

/**
 * On how many threads DuckDB reads all of a file or fails, if on any. With line breaks in values,
 * several may fail needlessly. But one drops all rows after a quote that is never closed, and says
 * nothing.
 */
export async function chooseThreads({ file, layout }: Reading): Promise<'one' | 'all' | 'none'> {
  if (!layout.isPlain) return 'none';
  const atRisk = await tailAtRisk(file);
  if (hasLongLine(atRisk)) return 'none';
  // The layout of a packed file does not know of its row of totals.
  if (isGzipped(file) && endsInTotal(atRisk, layout)) return 'none';
  if (!layout.firstRows.some((row) => row.some(hasLineBreak))) return 'all';

  const tail = atRisk.length > 0 ? atRisk : await readTail(file, USUAL_LONGEST_ROW);
  const text = tail.subarray(-USUAL_LONGEST_ROW).toString();
  return closesLastQuote(text, layout.delimiter) ? 'one' : 'all';
}
