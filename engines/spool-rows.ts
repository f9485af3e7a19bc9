import { closeSync, openSync, writeFileSync } from 'node:fs';
import { requireWithin } from '../spec/limits/limit-failure.ts';
import { LIMITS } from '../spec/limits/limits.ts';
import { LINE_FEED, QUOTE } from './delimited/csv-bytes.ts';
import { leanCsvLine } from './delimited/csv-line.ts';
import { readCsvSql, USUAL_LONGEST_ROW } from './delimited/read-csv-sql.ts';
import type { RowBatch } from './engine.ts';

/** Rows in a CSV file of the private folder, where DuckDB reads them as it reads any other. */
export interface SpooledRows {
  readonly relation: string;
  readonly rows: number;
}

export async function spoolRows(
  batches: AsyncIterable<RowBatch>,
  { table, path, width }: { table: string; path: string; width: number },
  onRows: (rows: number) => void,
): Promise<SpooledRows> {
  const tally = rowTally();
  const file = openSync(path, 'w');
  try {
    for await (const batch of batches) {
      const bytes = asCsv(batch);
      tally.add(bytes);
      // DuckDB's buffers are many times a row's size.
      requireWithin(LIMITS.row, tally.longest, `A row of ${table}`);
      writeFileSync(file, bytes);
      onRows(tally.rows);
    }
  } finally {
    closeSync(file);
  }
  const relation = readCsvSql({
    path,
    width,
    delimiter: ',',
    hasHeader: false,
    isGzipped: false,
    hasPlainLineEnds: true,
    hasBreaksInValues: tally.hasBreaksInValues,
    longestRow: Math.max(USUAL_LONGEST_ROW, tally.longest + 100),
  });
  return { relation, rows: tally.rows };
}

export function asCsv(batch: RowBatch): Buffer {
  if (batch instanceof Uint8Array) return Buffer.from(batch.buffer, batch.byteOffset, batch.length);
  return Buffer.from(batch.map(leanCsvLine).join(''));
}

interface RowTally {
  rows: number;
  longest: number;
  hasBreaksInValues: boolean;
  add(bytes: Buffer): void;
}

/** Counts rows and measures the longest, by the line ends that are outside quotes. */
function rowTally(): RowTally {
  let isInQuotes = false;
  let rowStart = 0;
  return {
    rows: 0,
    longest: 0,
    hasBreaksInValues: false,
    add(bytes): void {
      let quote = bytes.indexOf(QUOTE);
      const passQuotes = (before: number): void => {
        for (; quote >= 0 && quote < before; quote = bytes.indexOf(QUOTE, quote + 1)) {
          isInQuotes = !isInQuotes;
        }
      };
      for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, end + 1)) {
        passQuotes(end);
        this.hasBreaksInValues ||= isInQuotes;
        if (isInQuotes) continue;
        this.rows++;
        this.longest = Math.max(this.longest, end - rowStart);
        rowStart = end;
      }
      passQuotes(bytes.length);
      rowStart -= bytes.length;
    },
  };
}
