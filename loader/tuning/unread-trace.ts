import { partition } from 'es-toolkit/array';
import { isEqual } from 'es-toolkit/predicate';
import type { Plan } from '../../generator/plan/plan.ts';
import { TRACE } from '../../generator/plan/staged-rows.ts';
import type { Column, Statement } from '../../generator/plan/tree/nodes.ts';
import { choose, column, isNull } from '../../generator/plan/tree/scalars.ts';
import { columnNamesIn, selectsOf, tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { keyOf } from '../../generator/plan/upkeep/kept-records.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { writtenBy } from '../table-uses.ts';

/**
 * Numbers keyed rows without the `TRACE` columns that nothing reads afterwards. They are a quarter of
 * what the sort of an event table has to spill. `outside` is what the plan does beyond its builds.
 */
export function withoutUnreadTrace(
  tables: Plan['tables'],
  outside: readonly Statement[],
): Plan['tables'] {
  const readings = [...tables.flatMap(({ build }) => build), ...outside].flatMap((reader) =>
    tablesReadBy(reader).map((table) => ({ table, reader })),
  );
  const byTable = groupsByKey(readings, ({ table }) => keyOf(table));
  const narrow = (statement: Statement): Statement =>
    narrowed(
      statement,
      (byTable.get(writtenBy(statement)) ?? []).map(({ reader }) => reader),
    );
  return tables.map((table) => ({ ...table, build: table.build.map(narrow) }));
}

function narrowed(statement: Statement, readers: readonly Statement[]): Statement {
  if (!('numberedAs' in statement) || statement.query.kind !== 'with') return statement;
  const { query, continuing } = statement;
  const known = continuing && findByName(query.result.columns, continuing.known);
  if (!known) return statement;

  const [ofNew, others] = partition(readers, (reader) => readsOnlyNew(reader, known.name));
  const read = new Set(others.flatMap(traceReadBy));
  const readIfNew = new Set(ofNew.flatMap(traceReadBy));
  const columns = query.result.columns.flatMap(({ name, value }): Column | [] => {
    if (!TRACE.has(name) || read.has(name)) return { name, value };
    if (!readIfNew.has(name)) return [];
    return { name, value: choose([{ when: isNull(known.value), result: value }]) };
  });
  return { ...statement, query: { ...query, result: { ...query.result, columns } } };
}

/** As the insert into the key map does. */
function readsOnlyNew(reader: Statement, known: string): boolean {
  if (reader.kind !== 'insert' || reader.query.kind !== 'select') return false;
  const { where } = reader.query;
  const conditions = where?.kind === 'call' && where.name === 'and' ? where.args : [];
  const isNew = conditions.some((each) => isEqual(each, isNull(column(known))));
  return isNew && tablesReadBy(reader).length === 1;
}

/** Of whichever table, and all of them where the statement does not name what it reads. */
function traceReadBy(statement: Statement): string[] {
  const all = [...TRACE.keys()];
  if (!('query' in statement) || 'inTarget' in statement) return all;
  const { query } = statement;
  return selectsOf(query).some(({ keepsAll }) => keepsAll) ? all : columnNamesIn(query);
}
