import type { Plan, PlannedSource } from '../generator/plan/plan.ts';
import type { LoadPlan } from '../generator/plan/plan-load.ts';
import type { Statement, TableName } from '../generator/plan/tree/nodes.ts';
import { keyOf } from '../generator/plan/upkeep/kept-records.ts';
import { groupsByKey } from '../spec/group-by.ts';
import { namedOutsideBuilds } from './outside-builds.ts';
import { usesOf } from './table-uses.ts';

/**
 * The plan's tables, whose builds drop each staged table and each of `sources` after its last use.
 * What is dropped needs no memory, and is never written to the disk to make room.
 * A view that nothing reads is left out, since a server would store it.
 */
export function withSpentDropped(
  plan: LoadPlan,
  sources: readonly PlannedSource[],
): Plan['tables'] {
  const builds = plan.tables.flatMap(({ build }) => build);
  // The sources have been read by now.
  const parts = namedOutsideBuilds({ ...plan, sources: [] });
  const afterwards: Statement = { kind: 'show', query: { kind: 'raw', parts } };
  const lastUse = new Map<string, Statement>();
  for (const [statement, { reads, writes }] of usesOf([...builds, afterwards])) {
    for (const table of writes ? [...reads, writes] : reads) lastUse.set(table, statement);
  }
  // Numbered rows may be a view.
  const stored = builds.flatMap((each) =>
    each.kind === 'store' && !('numberedAs' in each) ? each.table : [],
  );
  const spent = groupsByKey([...sources.map(({ table }) => table), ...stored], (table) =>
    lastUse.get(keyOf(table)),
  );
  const drop = (table: TableName): Statement => ({ kind: 'drop-table', table });
  const isUnread = (statement: Statement): boolean =>
    statement.kind === 'view' && lastUse.get(keyOf(statement.table)) === statement;
  const withDrops = (statement: Statement): Statement[] => [
    ...(isUnread(statement) ? [] : [statement]),
    ...(spent.get(statement) ?? []).map(drop),
  ];
  return plan.tables.map((table) => ({
    ...table,
    build: table.build.flatMap(withDrops),
  }));
}
