import { existsSync, realpathSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { quoteLiteral } from '../engines/dialects/quote.ts';
import { checkReplaceable, checkRoom } from '../engines/disk/check-writable.ts';
import { makeFolder } from '../engines/disk/make-folder.ts';
import { cannotWrite, noRoomFailure } from '../engines/disk/write-failure.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import { Failure } from '../spec/failure.ts';

/** Fails unless the database file can be written. Returns the outermost folder that it made for it. */
export async function makePlaceFor(file: string, shownPath: string): Promise<string | undefined> {
  // It is changed in place, so it may be a link.
  if (existsSync(file)) await checkReplaceable(realpathSync(file));
  else await checkRoom(dirname(file), shownPath);
  // DuckDB takes it for a separator.
  if (sep === '/' && file.includes('\\')) {
    throw new Failure(`Cannot write ${shownPath}: its path has a backslash. Choose another place.`);
  }
  return makeFolder(dirname(file)).catch(cannotWrite(shownPath));
}

/** DuckDB locks the file until the process ends, also when it is killed. */
export async function attachLocked(
  db: DuckDb,
  file: string,
  alias: string,
  shownPath: string,
  { isReadOnly = false } = {},
): Promise<void> {
  try {
    await db.run(
      `attach ${quoteLiteral(file)} as ${alias} (type duckdb${isReadOnly ? ', read_only' : ''})`,
    );
  } catch (error) {
    throw noRoomFailure(error) ?? cannotAttach(error, file, shownPath);
  }
}

function cannotAttach(cause: unknown, file: string, shownPath: string): Failure {
  const isInUse = cause instanceof Error && /set lock|another process/i.test(cause.message);
  const message = isInUse
    ? `${shownPath} is in use by another run or program. Try again when that has ended.`
    : `${file} cannot be opened as a DuckDB database. ` +
      'Check the file and its permissions, or remove it if it is empty.';
  return new Failure(message, { cause });
}
