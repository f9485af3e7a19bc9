import { existsSync, realpathSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { quoteLiteral } from '../engines/dialects/quote.ts';
import { checkReplaceable, checkRoom } from '../engines/disk/check-writable.ts';
import { makeFolder } from '../engines/disk/make-folder.ts';
import { cannotWrite, noRoomFailure } from '../engines/disk/write-failure.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import type { Plan } from '../generator/plan/plan.ts';
import type { Earlier } from '../generator/plan/upkeep/earlier.ts';
import type { Writing } from '../generator/plan/upkeep/writing.ts';
import { Failure } from '../spec/failure.ts';
import type { TargetTable } from '../spec/target/target-model.ts';
import type { Auditing, Journal } from './audit/journal.ts';
import type { KeptTable } from './checks/run-checks.ts';
import type { HeldTarget } from './upkeep/held-target.ts';
import type { FoundEarlier } from './upkeep/read-earlier.ts';
import type { Workplace } from './workplace.ts';

/** Where a load goes. Whatever happens before `publish` ends, the earlier load stays whole. */
export interface Destination {
  /** For messages. It holds no password. */
  readonly shown: string;
  /** The files that a run replaces. */
  readonly files: readonly string[];
  /** Takes the target for this run, and runs the plan's `prepare`. */
  open(db: DuckDb): Promise<OpenTarget>;
  /** Gives the target up. Unless something `isWritten`, it removes what `open` made. */
  close(isWritten: boolean): Promise<void>;
  /** Ends what runs on a server, before a signal ends this process. */
  stop?(): Promise<void>;
}

export interface OpenTarget {
  readonly workplace: Workplace;
  readonly held: HeldTarget;
  readonly auditing: Auditing;
  /** Makes the kept tables and records readable, where the plan needs them in the workplace. */
  bring?(plan: Plan, earlier: Earlier): Promise<void>;
  /** Whether replacing the table would lose anything. */
  holds(table: string): Promise<boolean>;
  /** Makes a table readable that this run leaves. Undefined where the target lacks it. */
  kept(table: TargetTable): Promise<KeptTable | undefined>;
  /** It may have fewer tables than were built. Also removes the rejects of a failed run. */
  publish(writing: Writing, journal: Journal, earlier: FoundEarlier): Promise<void>;
  /** Writes the staged rejects as `FAILED_REJECTS`, and nothing else. */
  keepRejects(): Promise<void>;
  /** Where the user finds one of the records. */
  placeOf(record: string): string;
}

export type DestinationMaker = (path: string, plan: Plan) => Destination;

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
    const isInUse = error instanceof Error && /set lock|another process/i.test(error.message);
    throw (
      noRoomFailure(error) ??
      new Failure(
        isInUse
          ? `${shownPath} is in use by another run or program. Try again when that has ended.`
          : `${file} cannot be opened as a DuckDB database. Check the file and its permissions, or remove it if it is empty.`,
        { cause: error },
      )
    );
  }
}
