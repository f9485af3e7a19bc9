import type { Plan, PlannedTable } from '../plan.ts';
import { keptRecord } from '../records.ts';
import type { ColumnDefinition, Select, Statement } from '../tree/nodes.ts';
import { call, column, text } from '../tree/scalars.ts';
import { isInTarget, targetTable } from '../tree/tables.ts';
import { tablesReadBy } from '../tree/walk.ts';
import { isShared, keptTables, keyOf, OWNER, recordsOf, recordTable } from './kept-records.ts';
import { noRows, queryReading, type StandIns, statementReading, widened } from './stand-ins.ts';

/** What the last run left in the target. */
export interface Earlier {
  /** The kept tables that go on from their rows, each with the columns that it has yet to get. */
  readonly continued: ReadonlyMap<string, readonly ColumnDefinition[]>;
  /** The names of those of their records that exist. */
  readonly records: ReadonlySet<string>;
  /** Whether the target has the record `SHAPES`. */
  readonly hasShapes: boolean;
}

export const NOTHING_EARLIER: Earlier = {
  continued: new Map(),
  records: new Set(),
  hasShapes: false,
};

/** For the kept tables and records that are not there as a build expects them. */
export function standInsFor(plan: Pick<Plan, 'tables'>, earlier: Earlier): StandIns {
  const kept = keptTables(plan);
  const standIns = new Map<string, Select>();
  for (const { name, columns } of kept) {
    const [table, added] = [targetTable(name), earlier.continued.get(name)];
    if (!added) standIns.set(keyOf(table), noRows(columns));
    else if (added.length > 0) standIns.set(keyOf(table), widened(table, columns, added));
  }
  for (const record of recordsOf(kept)) {
    const table = recordTable(record);
    const fresh = kept.filter(({ name }) => !earlier.continued.has(name));
    if (!earlier.records.has(record.name)) standIns.set(keyOf(table), noRows(record.columns));
    else if (isShared(record) && fresh.length > 0) {
      const where = call('not in', column(OWNER), ...fresh.map(({ name }) => text(name)));
      standIns.set(keyOf(table), { ...widened(table, record.columns, []), where });
    }
  }
  return standIns;
}

/** The plan whose builds can run before anything in the target has changed. */
export function fitToEarlier<Whole extends Plan>(plan: Whole, earlier: Earlier): Whole {
  if (keptTables(plan).length === 0) return plan;
  const standIns = standInsFor(plan, earlier);
  const fitted = plan.tables.map((table): PlannedTable => {
    const isFresh = !earlier.continued.has(table.name);
    return {
      ...table,
      rows: queryReading(table.rows, standIns),
      whole: table.whole && queryReading(table.whole, standIns),
      counted: table.counted && queryReading(table.counted, standIns),
      build: table.build.map((each) => askingLess(statementReading(each, standIns), isFresh)),
    };
  });
  return withFrozenViews({ ...plan, tables: fitted });
}

/** A table that starts afresh would send all its keys to learn of few ids, so those are fetched. */
function askingLess(statement: Statement, isFresh: boolean): Statement {
  if (!('inTarget' in statement)) return statement;
  const isNear = tablesReadBy(statement).every(
    (table) => !isInTarget(table) || (isFresh && keyOf(table) === keyOf(keptRecord('key_map'))),
  );
  const { table, query, comment } = statement;
  return isNear ? { kind: 'store', table, query, comment } : statement;
}

/** A view of the target that is read while the target changes would change too, so it is stored. */
function withFrozenViews<Whole extends Plan>(plan: Whole): Whole {
  const publishing = plan.tables.flatMap(({ rows, upkeep }): Statement[] =>
    upkeep ? [...upkeep.apply, ...(upkeep.prune ?? [])] : [{ kind: 'show', query: rows }],
  );
  const readLate = new Set([...publishing, ...plan.record].flatMap(tablesReadBy).map(keyOf));
  const frozen = new Set<Statement>();
  for (const statement of plan.tables.flatMap(({ build }) => build).reverse()) {
    if (statement.kind !== 'view' || !readLate.has(keyOf(statement.table))) continue;
    const reads = tablesReadBy(statement);
    if (reads.some(isInTarget)) frozen.add(statement);
    else for (const table of reads) readLate.add(keyOf(table));
  }
  const stored = (each: Statement): Statement =>
    each.kind === 'view' && frozen.has(each) ? { ...each, kind: 'store' } : each;
  return { ...plan, tables: plan.tables.map((it) => ({ ...it, build: it.build.map(stored) })) };
}
