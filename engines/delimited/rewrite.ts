import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { inQuotes } from './csv-line.ts';
import type { Layout } from './layout.ts';
import { readCsvSql, USUAL_LONGEST_ROW } from './read-csv-sql.ts';
import { hasLineBreak, type TextRecord } from './records.ts';
import { cellsOf } from './regular-rows.ts';

/** Copies the rows to `path` as plain UTF-8 without a header. Returns the SQL that reads them. */
export async function rewriteRows(
  batches: AsyncIterable<TextRecord[]>,
  layout: Layout,
  path: string,
): Promise<string> {
  const { delimiter, isSpaced } = layout;
  const width = layout.fields.length;
  let longest = 0;
  let hasBreaksInValues = false;

  function plainLine(record: TextRecord): string {
    const { text } = record;
    longest = Math.max(longest, text.length);
    if (record.isTidy && !isSpaced) return text;
    const cells = cellsOf(record, layout);
    if (!text.includes('"')) return cells.join(delimiter);
    hasBreaksInValues ||= hasLineBreak(text);
    return cells.map(inQuotes).join(delimiter);
  }

  async function* plainText(): AsyncGenerator<string> {
    for await (const rows of batches) {
      if (rows.length > 0) yield `${rows.map(plainLine).join('\n')}\n`;
    }
  }

  // With room for many batches, the next is read while the last is written.
  await pipeline(plainText, createWriteStream(path, { highWaterMark: 2 ** 22 }));
  return readCsvSql({
    path,
    delimiter,
    width: Math.max(1, width),
    hasHeader: false,
    isGzipped: false,
    hasPlainLineEnds: true,
    hasBreaksInValues,
    // Each character may take four bytes, and each field gains its quotes.
    longestRow: Math.max(USUAL_LONGEST_ROW, 4 * longest + 3 * width),
  });
}
