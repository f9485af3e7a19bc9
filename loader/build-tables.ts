import type { Plan, PlannedSource } from '../generator/plan/plan.ts';
import type { Statement, TableName } from '../generator/plan/tree/nodes.ts';
import { tablesReadBy } from '../generator/plan/tree/walk.ts';
import { keyOf } from '../generator/plan/upkeep/kept-records.ts';
import type { Session } from './session.ts';
import { StatementQueue, type Uses } from './statement-queue.ts';

interface Building {
  readonly sessions: readonly Session[];
  /** Those that only the plan reads. Each is dropped after its last use, which frees its memory. */
  readonly spent: readonly PlannedSource[];
  /** Called for each table in turn, with the promise that it is built. */
  watch(table: string, built: Promise<unknown>): Promise<unknown>;
}

/** Stages the plan's tables. Statements that do not depend on each other run side by side. */
export async function buildTables(plan: Plan, { sessions, spent, watch }: Building): Promise<void> {
  const uses = usesOf([
    ...plan.tables.flatMap(({ build }) => build),
    // What these read must stay.
    ...plan.tables.map(({ rows }): Statement => ({ kind: 'show', query: rows })),
    ...plan.tables.flatMap(({ upkeep }) => [...(upkeep?.apply ?? []), ...(upkeep?.prune ?? [])]),
    ...plan.record,
  ]);
  const queue = new StatementQueue(sessions);
  const ask = sessions[0]?.ask;
  const add = (statement: Statement, used: Uses): Promise<void> =>
    ask && 'inTarget' in statement
      ? queue.addAside(used, () => ask(statement))
      : queue.add(used, (session) => session.run([statement]));
  const lastReaderOf = (table: TableName): Statement | undefined =>
    [...uses].findLast(([, { reads }]) => reads.includes(keyOf(table)))?.[0];
  const drops = spent.map(({ table }) => ({ table, after: lastReaderOf(table) }));

  const queued = plan.tables.map(({ name, build }) => {
    // Its questions to the target form a long chain, which can run while earlier tables are built.
    const isUrgent = build.some((statement) => 'inTarget' in statement);
    const done = build.flatMap((statement) => [
      add(statement, { reads: [], ...uses.get(statement), isUrgent }),
      ...drops
        .filter(({ after }) => after === statement)
        .map(({ table }) =>
          add({ kind: 'drop-table', table }, { reads: [], writes: keyOf(table) }),
        ),
    ]);
    return { name, done };
  });
  try {
    for (const { name, done } of queued) await watch(name, Promise.all(done));
  } finally {
    await queue.finish().catch(() => {});
  }
}

/** A statement that reads a view also reads the tables behind it. */
function usesOf(statements: readonly Statement[]): Map<Statement, Uses> {
  const behind = new Map<string, string[]>();
  return new Map(
    statements.map((statement) => {
      const named = tablesReadBy(statement).map(keyOf);
      const reads = [...new Set(named.flatMap((name) => [name, ...(behind.get(name) ?? [])]))];
      const writes = 'table' in statement ? keyOf(statement.table) : undefined;
      if (writes && statement.kind === 'view') behind.set(writes, reads);
      return [statement, { reads, writes }];
    }),
  );
}
