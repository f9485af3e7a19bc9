import { Failure } from '../../spec/failure.ts';
import type { Session } from '../session.ts';
import { type Auditing, Journal, type RunStart } from './journal.ts';
import { type Run, readRunsWithSteps } from './run-record.ts';

/** A target's audit tables, apart from any load. */
interface History {
  readonly rows: Session['rows'];
  /** Whether it is certain that no run has the target. */
  readonly isIdle: boolean;
  /** Only with the lock. */
  readonly auditing: Auditing;
}

/**
 * Gives nothing for a place that has had no run, and leaves it as it is. With `isLocking` it keeps
 * runs out for the time, and fails if there is one.
 */
export type WithHistory = <Result>(
  isLocking: boolean,
  use: (history: History) => Promise<Result>,
) => Promise<Result | undefined>;

/** Newest first. The lock is touched only to tell a run that goes on from one that was killed. */
export async function readHistory(open: WithHistory, limit: number): Promise<Run[] | undefined> {
  const read = async ({ rows, isIdle }: History): Promise<Run[]> =>
    (await readRunsWithSteps(rows, limit)).map((run) =>
      isIdle && run.status === 'running' ? { ...run, status: 'killed' } : run,
    );
  const runs = await open(false, read);
  if (runs?.[0]?.status !== 'running') return runs;
  return open(true, read).catch((error) =>
    error instanceof Failure ? runs : Promise.reject(error),
  );
}

/** For a run that failed before it opened its target. What fails here must not hide that failure. */
export async function recordFailure(
  open: WithHistory,
  start: RunStart,
  why: string,
): Promise<void> {
  await open(true, async ({ auditing }) => {
    await (await Journal.start(auditing, start, { tables: [] })).fail(why);
  }).catch(() => {});
}
