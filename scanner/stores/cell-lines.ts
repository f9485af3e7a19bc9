import { writeFileSync } from 'node:fs';
import { chunk } from 'es-toolkit/array';
import { pathLiteral } from '../../engines/delimited/read-csv-sql.ts';
import { DUCKDB_PROFILE } from '../../engines/dialects/duckdb/duckdb-profile.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { withPrivateFile } from '../../engines/duckdb/private-file.ts';
import { personSql } from './person-sql.ts';
import { SLICE_WIDTH } from './row-store.ts';

// Rows that JavaScript has read reach DuckDB as lines of JSON, those of many tables in one query.

const USUAL_LONGEST_LINE = 2 ** 24;

/** One row. `key` is the text that stands for its person. */
export function cellLines(cells: readonly string[], firstField: number, key: string): string {
  return chunk(cells, SLICE_WIDTH)
    .map((slice, at) => JSON.stringify({ start: firstField + at * SLICE_WIDTH, key, slice }))
    .join('\n');
}

/** Adds the rows to the table `cells`. */
export async function insertCellLines(db: DuckDb, rows: readonly string[]): Promise<void> {
  const longest = rows.reduce((most, row) => Math.max(most, 4 * row.length), USUAL_LONGEST_LINE);
  await withPrivateFile(db, async (path) => {
    writeFileSync(path, withoutLoneSurrogates(rows.join('\n')));
    await db.run(`
      insert into cells select field, nullif(value, ''), person from (
        select unnest(range(start, start + len(slice))) as field, unnest(slice) as value, person
        from (
          select start, slice, ${personSql(DUCKDB_PROFILE, 'key')} as person
          from read_json(${pathLiteral(path)}, format = 'newline_delimited',
            columns = {start: 'INTEGER', key: 'VARCHAR', slice: 'VARCHAR[]'},
            maximum_object_size = ${longest}, hive_partitioning = false)))`);
  });
}

/** Broken UTF-16 has them. `JSON.stringify` escapes them, and DuckDB refuses the escapes. */
function withoutLoneSurrogates(json: string): string {
  return json.replace(/\\(?:\\|ud[89a-f]..)/g, (escaped) =>
    escaped.length > 2 ? '\uFFFD' : escaped,
  );
}
