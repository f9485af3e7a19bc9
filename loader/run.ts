import type { LoadPlan } from '../generator/plan/plan-load.ts';
import type { UnmappedCodes } from '../spec/disclosure/disclose-unmapped.ts';
import type { TargetModel } from '../spec/target/target-model.ts';
import type { RunStart } from './audit/journal.ts';
import type { TableChange } from './audit/run-record.ts';
import type { CheckReport } from './checks/finding.ts';
import type { Destination } from './destination.ts';
import type { LedgerEntry } from './ledger-entry.ts';
import type { LoadProgress } from './progress.ts';
import type { MatchedSource } from './source/match-sources.ts';
import type { Limits } from './verdict/ledger-refusal.ts';
import type { Vocabulary } from './vocabulary.ts';

/** What a load is given. */
export interface Run {
  readonly plan: LoadPlan;
  readonly model: TargetModel;
  readonly sources: readonly MatchedSource[];
  readonly vocabulary?: Vocabulary;
  /** The spec has lookups that the plan leaves out, for want of a vocabulary. */
  readonly skipsLookups: boolean;
  readonly destination: Destination;
  readonly limits: Limits;
  readonly force?: boolean;
  readonly rebuild?: boolean;
  readonly start: RunStart;
  /** Called once the audit tables have the run, and so will have its failure. */
  readonly onRecorded?: () => void;
  readonly onProgress: (progress: LoadProgress) => void;
}

export interface LoadResult {
  /** The destination, fit to be shown. */
  readonly out: string;
  readonly ledger: readonly LedgerEntry[];
  readonly unmapped: readonly UnmappedCodes[];
  /** Undefined for a load that was refused before them. */
  readonly checks?: CheckReport;
  /** What the run has written into each kept table. */
  readonly changes: readonly TableChange[];
  readonly warnings: readonly string[];
  /** On how the source was read. They ask for nothing. */
  readonly notes: readonly string[];
  /** Why the load was built but not published. The run has then failed, and the ledger says more. */
  readonly refusal?: string;
  /** A sentence on where the rejected rows are, if there are any. */
  readonly rejects?: string;
}
