import { quoteLiteral } from '../engines/dialects/quote.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import { makeFolder } from '../engines/make-folder.ts';
import type { Plan } from '../generator/plan/plan.ts';
import { Failure } from '../spec/failure.ts';

/** Where a load goes. Whatever happens before `publish` ends, the earlier load stays whole. */
export interface Destination {
  /** The files that a run replaces. */
  readonly files: readonly string[];
  /** The folders that DuckDB must still reach once it is locked down. */
  readonly folders: readonly string[];
  /** Takes the target for this run, attaches it, and runs the plan's `prepare`. */
  open(db: DuckDb): Promise<void>;
  /** Whether replacing the table would lose anything. */
  holds(db: DuckDb, table: string): Promise<boolean>;
  publish(db: DuckDb): Promise<void>;
  /** Removes what `open` made, after a run that published nothing. DuckDB is closed by then. */
  abandon(): void;
}

export type DestinationMaker = (path: string, plan: Plan) => Destination;

/** Returns the outermost folder that it made. */
export function makeTargetFolder(folder: string, shownPath: string): Promise<string | undefined> {
  return makeFolder(folder).catch((cause) => {
    const message = `Cannot write ${shownPath}: its folder cannot be made. Choose another place.`;
    throw new Failure(message, { cause });
  });
}

/** DuckDB locks the file until the process ends, also when it is killed. */
export async function attachLocked(
  db: DuckDb,
  file: string,
  alias: string,
  shownPath: string,
): Promise<void> {
  try {
    await db.run(`attach ${quoteLiteral(file)} as ${alias} (type duckdb)`);
  } catch (error) {
    const isInUse = error instanceof Error && /set lock|another process/i.test(error.message);
    throw new Failure(
      isInUse
        ? `${shownPath} is in use by another run or program. Try again when that has ended.`
        : `${file} cannot be opened as a DuckDB database. Check the file and its permissions.`,
      { cause: error },
    );
  }
}
