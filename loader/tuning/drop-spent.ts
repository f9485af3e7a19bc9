import type { Plan, PlannedSource } from '../../generator/plan/plan.ts';
import type { LoadPlan } from '../../generator/plan/plan-load.ts';
import type { Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { keyOf } from '../../generator/plan/upkeep/kept-records.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { usesOf } from '../table-uses.ts';
import { namedOutsideBuilds } from './outside-builds.ts';

interface Drops {
  /** The plan's, with the drops in their builds. A view that nothing reads is left out. */
  readonly tables: Plan['tables'];
  /** For once the unmapped codes have been counted, in the rows of their mappings. */
  readonly afterUnmapped: readonly Statement[];
}

/**
 * Drops each staged table and each of `sources` after its last use. What is dropped needs no
 * memory, and is never written to the disk to make room.
 */
export function planDrops(plan: LoadPlan, sources: readonly PlannedSource[]): Drops {
  const builds = plan.tables.flatMap(({ build }) => build);
  // The sources have been read by now.
  const counting = readingAllOf({ ...plan, sources: [] });
  const publishing = readingAllOf({ ...plan, sources: [], unmapped: [] });
  const lastUse = new Map<string, Statement>();
  for (const [statement, { reads, writes }] of usesOf([...builds, counting, publishing])) {
    for (const table of writes ? [...reads, writes] : reads) lastUse.set(table, statement);
  }
  // Numbered rows may be a view.
  const stored = builds.flatMap((each) =>
    each.kind === 'store' && !('numberedAs' in each) ? each.table : [],
  );
  const spent = groupsByKey([...sources.map(({ table }) => table), ...stored], (table) =>
    lastUse.get(keyOf(table)),
  );
  const dropsAfter = (statement: Statement): Statement[] => (spent.get(statement) ?? []).map(drop);
  const isUnread = (statement: Statement): boolean =>
    statement.kind === 'view' && lastUse.get(keyOf(statement.table)) === statement;
  const withDrops = (statement: Statement): Statement[] => [
    ...(isUnread(statement) ? [] : [statement]),
    ...dropsAfter(statement),
  ];
  return {
    tables: plan.tables.map((table) => ({ ...table, build: table.build.flatMap(withDrops) })),
    afterUnmapped: dropsAfter(counting),
  };
}

/** It is never run, and only stands for what follows the builds. */
function readingAllOf(plan: LoadPlan): Statement {
  return { kind: 'show', query: { kind: 'raw', parts: namedOutsideBuilds(plan) } };
}

function drop(table: TableName): Statement {
  return { kind: 'drop-table', table };
}
