import type { LoadPlan } from '../../generator/plan/plan-load.ts';
import type { Query, Select, Statement } from '../../generator/plan/tree/nodes.ts';
import { isConstant } from '../../generator/plan/tree/scalars.ts';
import { selectsOf, tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { keyOf } from '../../generator/plan/upkeep/kept-records.ts';
import { queryReading, statementReading } from '../../generator/plan/upkeep/stand-ins.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { writtenBy } from '../table-uses.ts';
import { namedOutsideBuilds } from './outside-builds.ts';

/**
 * A server stores each staged view as a table. One that only picks rows and columns of another
 * table is not worth that copy, so its readers get its query instead.
 */
export function withViewsInlined(plan: LoadPlan): LoadPlan {
  const builds = plan.tables.flatMap(({ build }) => build);
  const needed = new Set([...namedOutsideBuilds(plan).map(keyOf), ...builds.flatMap(soughtBy)]);
  const writers = groupsByKey(builds, writtenBy);
  const inlined = new Map<string, Select>();

  function withoutView(statement: Statement): Statement[] {
    const key = writtenBy(statement);
    const isFree = !needed.has(key) && writers.get(key)?.length === 1;
    const picking = statement.kind === 'view' && isFree && pickingOf(statement.query);
    if (!picking) return [statementReading(statement, inlined)];
    inlined.set(key, queryReading(picking, inlined));
    return [];
  }
  const tables = plan.tables.map((table) => ({
    ...table,
    build: table.build.flatMap(withoutView),
  }));
  return { ...plan, tables };
}

function pickingOf(query: Query): Select | undefined {
  const [select, other] = query.kind === 'union' ? query.parts : [query];
  if (other || select.kind !== 'select') return undefined;
  const { columns, from, joins = [], distinct, groupBy, unnest } = select;
  const isPicking =
    from &&
    'table' in from &&
    columns.every(({ value }) => value.kind === 'column' || isConstant(value)) &&
    joins.every(({ kind }) => kind === 'anti');
  return isPicking && !distinct && !groupBy && !unnest && !select.limit ? select : undefined;
}

/** The tables that it does not merely scan. They may need an index, or a name in a user's SQL. */
function soughtBy(statement: Statement): string[] {
  const scanned = ('query' in statement ? selectsOf(statement.query) : [])
    .filter(({ joins = [] }) =>
      joins.every(({ input }) => !('table' in input && input.table.area === 'vocabulary')),
    )
    .flatMap(({ from }) => (from && 'table' in from ? keyOf(from.table) : []));
  const reads = groupsByKey(tablesReadBy(statement), keyOf);
  return [...reads].flatMap(([key, { length }]) =>
    scanned.filter((each) => each === key).length < length ? key : [],
  );
}
