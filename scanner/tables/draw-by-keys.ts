import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import { countRows } from '../../engines/duckdb/count-rows.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';
import { LONG_TABLE_ROWS } from '../stores/row-store.ts';
import { isDrawnSql } from '../stores/sample.ts';
import type { SourceTable, TableRows } from './source-table.ts';

// DuckDB numbers rows on one thread, but stores them in order on all. So the pass that counts the
// rows keeps a hash of each, and the hashes of the drawn rows then pick them out on all threads.

interface Draw {
  readonly rows: number;
  /** The rows that `sampleOf` would give. Missing where the hashes do not tell them from the rest. */
  readonly sampled?: string;
}

/** Each more field is slower to hash, and makes it less likely that two rows are alike. */
const MOST_KEY_FIELDS = 3;

/** Undefined where it would not pay. The sample can be read until the next draw. */
export async function drawByKeys(
  db: DuckDb,
  table: SourceTable,
  { relation, toCount }: TableRows,
  sample: Sample,
): Promise<Draw | undefined> {
  const keys = table.fields.flatMap((_, at) => (isDistinctAtFirst(table, at) ? columnAt(at) : []));
  // A long table is scanned alone, which matters because the setting of the order is global.
  const isLong = Math.min(table.expectedRows, sample.size) > LONG_TABLE_ROWS;
  if (keys.length === 0 || !isLong || sample.method === 'first') return undefined;

  const key = `hash(${keys.slice(0, MOST_KEY_FIELDS).join(', ')})`;
  await db.run('set preserve_insertion_order = true');
  try {
    await db.run(`create or replace table row_keys as select ${key} as key from ${toCount}`);
  } finally {
    await db.run('set preserve_insertion_order = false');
  }
  const rows = await countRows(db, 'row_keys');
  const isExact = rows > sample.size && (await keepDrawnKeys(db, rows, sample)) === sample.size;
  await db.run('drop table row_keys');
  // Without `is true` it is a semi join, for which DuckDB may hash all the rows in place of the keys.
  const sampled = `(from ${relation} as own where (${key} in (from drawn_keys)) is true)`;
  return isExact ? { rows, sampled } : { rows };
}

/** Returns how many rows have those keys. */
async function keepDrawnKeys(db: DuckDb, rows: number, sample: Sample): Promise<number> {
  await db.run(`create or replace table drawn_keys as
    select key from (select key, rowid + 1 as number from row_keys)
    where ${await isDrawnSql(db, rows, sample)}`);
  return countRows(db, '(from row_keys where key in (from drawn_keys))');
}

function isDistinctAtFirst({ firstRows }: SourceTable, field: number): boolean {
  return new Set(firstRows.map((row) => row[field])).size === firstRows.length;
}
