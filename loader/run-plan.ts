import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import { withLoadingDuckDb } from '../engines/duckdb/for-loading.ts';
import { safeFailure } from '../engines/duckdb/safe-failure.ts';
import { fitToEarlier } from '../generator/plan/upkeep/earlier.ts';
import { Journal } from './audit/journal.ts';
import { bringInputs } from './bring-inputs.ts';
import { buildTables } from './build-tables.ts';
import type { OpenTarget } from './destination.ts';
import { readKeptLedger } from './ledger.ts';
import type { Loading } from './loading.ts';
import { checkOwnership } from './ownership.ts';
import { Progress } from './progress.ts';
import { keepRejects, publishLoad } from './publish-load.ts';
import type { LoadResult, Run } from './run.ts';
import { recordUnread } from './source/record-unread.ts';
import { planDrops } from './tuning/drop-spent.ts';
import { withViewsInlined } from './tuning/inline-views.ts';
import { outsideBuilds } from './tuning/outside-builds.ts';
import { withKeyedRowsStored } from './tuning/store-views.ts';
import { withoutUnreadTrace } from './tuning/unread-trace.ts';
import { readEarlier } from './upkeep/read-earlier.ts';
import { withStoredChanges } from './upkeep/small-changes.ts';
import { judgeLoad } from './verdict/judge-load.ts';
import { lookupsOf, requireVocabulary } from './vocabulary.ts';
import { sessionsOf } from './workplace.ts';

/** Builds the load apart from its target, judges it, and only then writes it. */
export async function runPlan(run: Run): Promise<LoadResult> {
  let result: LoadResult | undefined;
  try {
    result = await withLoadingDuckDb((db) => audited(db, run));
    return result;
  } catch (error) {
    throw safeFailure(error, 'The target could not be opened');
  } finally {
    await run.destination.close(result !== undefined && (!result.refusal || !!result.rejects));
  }
}

async function audited(db: DuckDb, run: Run): Promise<LoadResult> {
  requireVocabulary(run.vocabulary, lookupsOf(run.plan));
  const target = await run.destination.open(db);
  const journal = await Journal.start(target.auditing, run.start, run.plan);
  run.onRecorded?.();
  try {
    const result = await load(await prepare(db, run, target, journal));
    if (result.refusal) await journal.fail(result.refusal);
    return result;
  } catch (error) {
    const failure = safeFailure(error, 'The target could not be read');
    await journal.fail(failure.message);
    throw failure;
  }
}

/** Reads what earlier runs have left in the target, and fits the plan to it. */
async function prepare(
  db: DuckDb,
  run: Run,
  target: OpenTarget,
  journal: Journal,
): Promise<Loading> {
  const { keptBefore } = journal;
  const earlier = await readEarlier(run.plan, target.held, { ...run, keptBefore });
  const fitted = withStoredChanges(fitToEarlier(run.plan, earlier), earlier);
  const { session } = target.workplace;
  const earlierLedger = await readKeptLedger(session);
  const forDuckDb = earlierLedger.length > 0 ? withKeyedRowsStored(fitted) : fitted;
  const plan = session.printer.dialect.commands.usesViews ? forDuckDb : withViewsInlined(fitted);
  const ownership = await checkOwnership(plan, target, earlierLedger, run.force ?? false);
  await target.bring?.(plan, earlier);

  // Checking and writing are a step each.
  const steps = run.sources.length + (run.vocabulary ? 1 : 0) + plan.tables.length + 2;
  const progress = new Progress(steps, run.onProgress);
  return { ...run, db, plan, target, journal, earlier, earlierLedger, ownership, progress };
}

async function load(loading: Loading): Promise<LoadResult> {
  const { db, plan, target, journal, progress } = loading;
  const { staged, unread, droppable, parents, notes, ...inputs } = await bringInputs(loading);

  await target.workplace.confine();
  const drops = planDrops(plan, droppable);
  await buildTables(withoutUnreadTrace(drops.tables, outsideBuilds(plan)), {
    sessions: sessionsOf(target.workplace),
    staged,
    watch: (name, built) =>
      progress.step(`Building ${name}`, () => journal.timed(name, () => built)),
  });

  const verdict = await progress.step('Checking the load', async () => {
    for (const [source, lines] of unread) await recordUnread(db, source, lines);
    return judgeLoad(loading, parents, drops.afterUnmapped);
  });
  const written = await (verdict.refusal ? keepRejects : publishLoad)(loading, verdict.ledger);

  const stages = [loading.ownership, loading.earlier, inputs, verdict, written];
  const warnings = stages.flatMap((stage) => stage.warnings);
  return { ...verdict, ...written, out: loading.destination.shown, notes, warnings };
}
