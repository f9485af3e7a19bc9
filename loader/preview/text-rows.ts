import { quoteIdentifier } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Select } from '../../generator/plan/tree/nodes.ts';
import { querySql } from '../duckdb-session.ts';

/** By field. Each value is spelled as in a loaded CSV file. */
export type TextRecord = Readonly<Record<string, string | null>>;

export function textRows(db: DuckDb, rows: Select): Promise<TextRecord[]> {
  const texts = rows.columns
    .map(({ name }) => quoteIdentifier(name))
    .map((it) => `${it}::varchar as ${it}`);
  return db.query(`select ${texts.join(', ')} from (${querySql(rows)})`);
}
