import { join } from 'node:path';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { runLoad } from '../../host/run/run-load.ts';
import { readCsv } from '../csv.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectOf } from '../spec-text.ts';

/** Loads the files into a folder, which is new unless `out` is given. */
export async function load(parts, files, { out = join(scratchFolder(), 'out'), ...options } = {}) {
  const request = {
    project: projectOf(parts),
    source: scratchFolder(files),
    out,
    maxRejects: '100%',
    ...options,
  };
  const result = await runLoad(request, () => {});
  const rows = (table) => readCsv(join(out, `${table}.csv`));
  const column = (table, field) => rows(table).map((row) => row[field]);
  return { ...result, out, rows, column };
}

/** Runs SQL in a database file, in a session of its own. The last statement gives the rows. */
export function inDatabase(file, sql) {
  return withDuckDb(async (db) => {
    await db.run(`attach ${quoteLiteral(file)} as file; use file`);
    return db.query(sql);
  });
}
