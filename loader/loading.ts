import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import type { Journal } from './audit/journal.ts';
import type { OpenTarget } from './destination.ts';
import type { LedgerLine } from './ledger-entry.ts';
import type { Ownership } from './ownership.ts';
import type { Progress } from './progress.ts';
import type { Run } from './run.ts';
import type { FoundEarlier } from './upkeep/read-earlier.ts';

/** A run that has taken its target. Its `plan` is fitted to what that holds. */
export interface Loading extends Run {
  readonly db: DuckDb;
  readonly target: OpenTarget;
  readonly journal: Journal;
  readonly earlier: FoundEarlier;
  readonly earlierLedger: readonly LedgerLine[];
  readonly ownership: Ownership;
  readonly progress: Progress;
}
