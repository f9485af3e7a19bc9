import { createReadStream, statSync } from 'node:fs';
import { QUOTE } from '../../engines/delimited/csv-bytes.ts';
import { mayLoseLastRow } from '../../engines/delimited/long-last-row.ts';
import { pathLiteral } from '../../engines/delimited/read-csv-sql.ts';
import { DUCKDB } from '../../engines/dialects/duckdb/duckdb-dialect.ts';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { dataFile } from '../../engines/files/list-files.ts';
import type { SentTable } from '../../generator/plan/tree/nodes.ts';
import { tableSql } from '../duckdb-session.ts';

const USUAL_LONGEST_LINE = 2_000_000;
const LONGEST_LINE = 200_000_000;

interface WrittenFile {
  readonly path: string;
  readonly hasHeader: boolean;
  /** Then its lines end as its first does. Otherwise a break in quotes could be taken for that. */
  readonly mayBeSavedAgain?: boolean;
}

/**
 * Reads a file that DuckDB or a server wrote into a table that has these columns. Only an unquoted
 * empty field is null, so that empty text comes back as it went.
 */
export async function readExactCsv(
  db: DuckDb,
  { path, hasHeader, mayBeSavedAgain }: WrittenFile,
  { table, columns }: SentTable,
): Promise<void> {
  const { size } = statSync(path);
  if (size === 0) return;
  const types = columns.map(
    ({ name, type }) => `${quoteLiteral(name)}: ${quoteLiteral(DUCKDB.typeName(type))}`,
  );
  const lineEnd = mayBeSavedAgain ? '' : "new_line = '\\n',";
  const read = (options: string): Promise<number> =>
    db.run(`insert into ${tableSql(table)} by name from read_csv(${pathLiteral(path)},
      columns = {${types.join(', ')}}, header = ${hasHeader}, ${options},
      delim = ',', quote = '"', escape = '"', ${lineEnd} allow_quoted_nulls = false,
      compression = 'none', auto_detect = false, strict_mode = true, hive_partitioning = false)`);
  const longest = Math.min(LONGEST_LINE, size + USUAL_LONGEST_LINE);
  const readSlowly = (): Promise<number> =>
    read(`max_line_size = ${longest}, buffer_size = ${longest + 1}, parallel = false`);
  if (await mayLoseLastRow(dataFile(path))) {
    await readSlowly();
    return;
  }
  // The quick way gives up on very long lines, and on some values of many lines.
  await read(`max_line_size = ${USUAL_LONGEST_LINE}`).catch(async (error) => {
    // The slow way would drop the rows after such a quote, and say nothing.
    if (await hasUnpairedQuote(path)) throw error;
    await readSlowly();
  });
}

async function hasUnpairedQuote(path: string): Promise<boolean> {
  let quotes = 0;
  for await (const block of createReadStream(path)) {
    for (let at = block.indexOf(QUOTE); at >= 0; at = block.indexOf(QUOTE, at + 1)) quotes++;
  }
  return quotes % 2 === 1;
}
