import { quoteLiteral } from '../dialects/quote.ts';
import type { DuckDb } from './duckdb.ts';
import { type Sorting, withSortedRows } from './sort-in-slices.ts';

export interface Rows {
  readonly sql: string;
  /** Asked for only if the rows prove too long for DuckDB's own sort. */
  sorting?(): Sorting | undefined;
}

/** Of 2,048 rows it leaves 128. DuckDB would join 64 or fewer together again. */
const THINNING = 16;

/** With a header. Empty text is in quotes, and null is not. Returns the number of rows. */
export function writeCsv(db: DuckDb, rows: Rows, file: string): Promise<number> {
  return copyRows(
    db,
    rows,
    (query) => `copy (${query}) to ${quoteLiteral(file)} (format csv, header true)`,
  );
}

/** Runs the statement that `copyOf` gives for a query of the rows, however long they are. */
export function copyRows(
  db: DuckDb,
  rows: Rows,
  copyOf: (query: string) => string,
): Promise<number> {
  return db.run(copyOf(rows.sql), (alone, bytes) => {
    const copy = (query: string): Promise<number> => alone.run(copyOf(fewAtATime(query)));
    const sorting = rows.sorting?.();
    return sorting ? withSortedRows(alone, sorting, bytes, copy) : copy(rows.sql);
  });
}

/**
 * The same rows in the same order. The writer makes two copies of the 2,048 that it gets at a time,
 * and no setting lowers that number. So most of them are repeats, which a filter takes out again.
 */
function fewAtATime(query: string): string {
  return `select * exclude (_warren_repeat)
    from (select *, unnest(range(${THINNING})) as _warren_repeat from (${query}))
    where _warren_repeat = 0`;
}
