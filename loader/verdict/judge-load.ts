import type { Statement } from '../../generator/plan/tree/nodes.ts';
import { Failure } from '../../spec/failure.ts';
import { checksRefusal } from '../checks/checks-text.ts';
import { type CheckContext, runChecks } from '../checks/run-checks.ts';
import { addsUp, readLedger } from '../ledger.ts';
import type { Loading } from '../loading.ts';
import type { LoadResult } from '../run.ts';
import { sessionsOf } from '../workplace.ts';
import { ledgerRefusal } from './ledger-refusal.ts';
import { lossRefusal, lossWarnings } from './loss-refusal.ts';
import { refuseEmptiedSource, refusePoorerLoad } from './poorer-load.ts';
import { lowCoverageWarnings, readUnmapped } from './unmapped-codes.ts';

type Verdict = Pick<LoadResult, 'ledger' | 'unmapped' | 'checks' | 'warnings' | 'refusal'>;

/** Whether a load that was built may be published: first by its ledger, and then by its rows. */
export async function judgeLoad(
  loading: Loading,
  parents: CheckContext['parents'],
  afterUnmapped: readonly Statement[],
): Promise<Verdict> {
  const { plan, model, limits, journal, earlierLedger } = loading;
  const sessions = sessionsOf(loading.target.workplace);
  const [session] = sessions;
  const ledger = await readLedger(session);
  journal.noteLedger(ledger);
  if (!(await addsUp(sessions, plan, ledger))) {
    throw new Failure('The ledger does not add up. Check the key map for a repeated key.');
  }

  const unmapped = await readUnmapped(session, plan.unmapped, ledger);
  await session.run(afterUnmapped);
  const lowCoverage = lowCoverageWarnings(ledger);
  const refusal =
    refusePoorerLoad(earlierLedger, ledger, { ...loading, ...limits }) ??
    (await lossRefusal(session, ledger, limits)) ??
    ledgerRefusal(plan, ledger, limits) ??
    (limits.allowEmpty ? undefined : refuseEmptiedSource(plan, earlierLedger, ledger));
  if (refusal) return { ledger, unmapped, warnings: lowCoverage, refusal };

  const warnings = [...(await lossWarnings(session, ledger)), ...lowCoverage];
  const hasVocabulary = loading.vocabulary !== undefined;
  const checks = await runChecks(plan, { model, hasVocabulary, sessions, parents });
  return { ledger, unmapped, checks, warnings, refusal: checksRefusal(checks) };
}
