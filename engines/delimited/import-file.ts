import { quoteIdentifier } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import { findLayout, type ReadOptions } from './layout.ts';
import type { DelimitedFile } from './list-files.ts';
import { columnAt } from './read-csv-sql.ts';
import { type FileRead, readDelimitedFile } from './read-file.ts';

export interface ImportedFile extends Omit<FileRead<unknown>, 'result'> {
  readonly rows: number;
}

/**
 * Creates `table`, given as SQL, from the file: text columns named as in a scan report, rows in the
 * file's order, and null for empty. An empty file has no fields, and its table one of no meaning.
 */
export async function importDelimitedFile(
  db: DuckDb,
  file: DelimitedFile,
  table: string,
  options: ReadOptions = {},
): Promise<ImportedFile> {
  const layout = await findLayout(file, options);
  const { result, ...read } = await readDelimitedFile(
    db,
    { file, layout, options },
    async (rows) => {
      const columns = rows.fields.map((name, at) => `${columnAt(at)} as ${quoteIdentifier(name)}`);
      await db.run(
        `create table ${table} as select ${columns.join(', ') || '*'} from ${rows.relation}`,
      );
      const [counted] = await db.query<{ rows: number }>(`select count(*) as rows from ${table}`);
      return counted?.rows ?? 0;
    },
  );
  return { ...read, rows: result };
}
