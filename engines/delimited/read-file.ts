import memoize from 'memoize';
import { Failure } from '../../spec/failure.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import { withPrivateFile } from '../duckdb/private-file.ts';
import { safeFailure } from '../duckdb/safe-failure.ts';
import { chooseThreads } from './choose-threads.ts';
import { isGzipped } from './file-text.ts';
import { readCsvSql, refusingNonRows, USUAL_LONGEST_ROW } from './read-csv-sql.ts';
import { type FileRead, type Reading, readRegularRows } from './regular-rows.ts';
import { rewriteRows } from './rewrite.ts';
import { noLines } from './row-account.ts';

/** A file's rows for SQL. The columns are text, named by `columnAt`, and null where empty. */
export interface FileRows {
  readonly fields: readonly string[];
  readonly relation: string;
  /** The same rows, quicker to count. */
  readonly toCount: string;
}

interface ReadingForSql extends Reading {
  /** The places of the fields that will be read, if not all. */
  readonly wanted?: readonly number[];
}

/** A scan may read a file several times, and the end of a packed one is far. */
const threadsFor = memoize(chooseThreads, { cache: new WeakMap(), cacheKey: ([it]) => it.layout });

/**
 * Gives the file's rows to `use`. A file that proves irregular only on the way is rewritten and
 * given again, so a `use` that fails must leave nothing behind.
 */
export async function readDelimitedFile<Result>(
  db: DuckDb,
  reading: ReadingForSql,
  use: (rows: FileRows) => Promise<Result>,
): Promise<FileRead<Result>> {
  const { file, layout } = reading;
  const threads = await threadsFor(reading);
  if (threads !== 'none') {
    try {
      const result = await use(rowsAsTheyAre(reading, threads === 'one'));
      return { result, fields: layout.fields, unread: noLines(), notes: layout.notes };
    } catch (error) {
      if (error instanceof Failure) throw error;
    }
  }

  return withPrivateFile(db, async (path) => {
    const copy = await readRegularRows(reading, (rows, found) => rewriteRows(rows, found, path));
    const { fields, result: relation } = copy;
    return { ...copy, result: await use({ fields, relation, toCount: relation }) };
  }).catch((error) => {
    throw safeFailure(error, `${file.name} could not be read`);
  });
}

function rowsAsTheyAre(
  { file, layout, wanted }: ReadingForSql,
  hasBreaksInValues: boolean,
): FileRows {
  const { fields, delimiter, hasHeader } = layout;
  const toCount = readCsvSql({
    path: file.path,
    delimiter,
    width: fields.length,
    hasHeader,
    isGzipped: isGzipped(file),
    hasBreaksInValues,
    longestRow: USUAL_LONGEST_ROW,
  });
  const relation = refusingNonRows(toCount, wanted ?? [...fields.keys()], layout.header?.fields);
  return { fields, toCount, relation };
}
