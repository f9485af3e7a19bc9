import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import type { Plan } from '../generator/plan/plan.ts';
import type { Earlier } from '../generator/plan/upkeep/earlier.ts';
import type { Writing } from '../generator/plan/upkeep/writing.ts';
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
