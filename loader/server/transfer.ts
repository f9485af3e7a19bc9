import type { Plan } from '../../generator/plan/plan.ts';
import { keptRecord, recordColumns, stagedColumns } from '../../generator/plan/records.ts';
import { needsShapes } from '../../generator/plan/upkeep/shapes.ts';
import { makeViews, type Writing } from '../../generator/plan/upkeep/writing.ts';
import { printCommands } from '../../generator/sql/print-statement.ts';
import { neededPreamble } from '../../generator/sql/scripts/script.ts';
import { attachStandIn, rowsOf } from '../duckdb-session.ts';
import { FAILED_REJECTS, STAGED_REJECTS } from '../failed-rejects.ts';
import type { Session } from '../session.ts';
import type { HeldTarget } from '../upkeep/held-target.ts';
import { embeddedWorkplace, type Workplace } from '../workplace.ts';
import { askingServer } from './asking-server.ts';
import { type Link, send } from './exchange.ts';
import { fetchHeld, fetchWholeReads } from './fetch-held.ts';
import { copyingChanger, isCopy, sendAhead } from './send-changes.ts';

/** Where a load for a server is built, and how its rows then reach the server's tables. */
export interface Build {
  readonly workplace: Workplace;
  /** Makes readable what the builds read of the target. */
  bring?(plan: Plan): Promise<void>;
  /** Readies the staged tables that the changes read on the server. */
  sendAhead(writing: Writing): Promise<void>;
  changer(into: Session, writing: Writing): Session['change'];
  writeRejects(into: Session): Promise<unknown>;
}

/** Builds on DuckDB, with copies of what it reads of the target, and sends the result in bulk. */
export async function buildEmbedded(link: Link, plan: Plan, held: HeldTarget): Promise<Build> {
  await attachStandIn(link.db);
  const workplace = await embeddedWorkplace(link.db);
  const local = workplace.session;
  await local.run(plan.prepare);
  await setUpServer(link, plan);

  const fetching = { link, held, local };
  await fetchHeld(fetching, { table: keptRecord('ledger'), columns: recordColumns('ledger') });
  const session = needsShapes(plan) ? await askingServer(link, local) : local;
  const rejects = rowsOf(STAGED_REJECTS);
  return {
    workplace: { ...workplace, session },
    bring: (fitted) => fetchWholeReads(fetching, fitted),
    sendAhead: (writing) => sendAhead(link, writing),
    changer: (into, writing) => copyingChanger({ ...link, session: into }, writing),
    writeRejects: (into) =>
      send({ ...link, session: into }, rejects, FAILED_REJECTS, stagedColumns('rejects')),
  };
}

/** The settings and routines for what the server works out itself. Most loads leave it nothing. */
async function setUpServer({ connection, session }: Link, plan: Plan): Promise<void> {
  if (!needsShapes(plan)) return;
  const { printer } = session;
  const statements = plan.tables.flatMap(({ build, upkeep }) => [
    ...build.filter((each) => 'inTarget' in each),
    ...(upkeep?.apply ?? []).filter((each) => !isCopy(each)),
  ]);
  const sql = [...statements, ...makeViews(plan)].flatMap((each) => printCommands(each, printer));
  for (const command of neededPreamble(printer.dialect.preamble, sql.join())) {
    await connection.run(command);
  }
}
