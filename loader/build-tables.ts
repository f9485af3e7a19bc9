import type { Plan } from '../generator/plan/plan.ts';
import type { Statement } from '../generator/plan/tree/nodes.ts';
import type { Session } from './session.ts';
import { StatementQueue } from './statement-queue.ts';
import { usesOf, writtenBy } from './table-uses.ts';

interface Building {
  readonly sessions: readonly Session[];
  /** Those of the statements that need not run. */
  readonly staged: ReadonlySet<Statement>;
  /** Called for each table in turn, with the promise that it is built. */
  watch(table: string, built: Promise<unknown>): Promise<unknown>;
}

/** The inserts into the ledger and the rejects are the last to read a source. */
const FREEING: readonly Statement['kind'][] = ['insert', 'drop-table'];

/** Stages the plan's tables. Statements that do not depend on each other run side by side. */
export async function buildTables(
  tables: Plan['tables'],
  { sessions, staged, watch }: Building,
): Promise<void> {
  const uses = usesOf(tables.flatMap(({ build }) => build));
  const queue = new StatementQueue(sessions);
  const ask = sessions[0]?.ask;
  let lastSorted: string[] = [];
  function add(statement: Statement, isAsking: boolean): Promise<void> {
    const isUrgent = isAsking || FREEING.includes(statement.kind);
    const used = { reads: [], ...uses.get(statement), isUrgent };
    // A sort holds its whole table, so two at once would only spill each other's rows.
    if ('numberedAs' in statement) {
      used.reads = [...used.reads, ...lastSorted];
      lastSorted = [writtenBy(statement)];
    }
    return ask && 'inTarget' in statement
      ? queue.addAside(used, () => ask(statement))
      : queue.add(used, (session) => session.run([statement]));
  }

  const queued = tables.map(({ name, build }) => {
    // Its questions to the target form a long chain, which can run while earlier tables are built.
    const isAsking = build.some((statement) => 'inTarget' in statement);
    const left = build.filter((statement) => !staged.has(statement));
    return { name, done: left.map((statement) => add(statement, isAsking)) };
  });
  try {
    for (const { name, done } of queued) await watch(name, Promise.all(done));
  } finally {
    await queue.finish().catch(() => {});
  }
}
