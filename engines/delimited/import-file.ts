import { quoteIdentifier } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import type { Layout, ReadOptions } from './layout.ts';
import type { DelimitedFile } from './list-files.ts';
import { columnAt } from './read-csv-sql.ts';
import { type FileRead, readDelimitedFile } from './read-file.ts';

/**
 * Creates `table`, given as SQL, from the file: text, in the file's order, and null for empty.
 * `columns` gives each column's name and the index of its field. Other fields are not kept.
 */
export function importDelimitedFile(
  db: DuckDb,
  from: { file: DelimitedFile; layout: Layout; options: ReadOptions },
  table: string,
  columns: ReadonlyMap<string, number>,
): Promise<FileRead<unknown>> {
  const list = [...columns].map(([name, at]) => `${columnAt(at)} as ${quoteIdentifier(name)}`);
  return readDelimitedFile(db, from, (rows) =>
    db.run(`create table ${table} as select ${list.join(', ') || '1'} from ${rows.relation}`),
  );
}
