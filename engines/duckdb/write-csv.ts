import { quoteLiteral } from '../dialects/quote.ts';
import type { DuckDb } from './duckdb.ts';

/** With a header. Empty text is in quotes, and null is not. Returns the number of rows. */
export function writeCsv(db: DuckDb, query: string, file: string): Promise<number> {
  return db.run(`copy (${query}) to ${quoteLiteral(file)} (format csv, header true)`);
}
