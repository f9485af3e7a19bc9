import type {
  Input,
  Join,
  Query,
  Scalar,
  Select,
  Statement,
  TableName,
} from '../plan/tree/nodes.ts';
import { selectsOf } from '../plan/tree/walk.ts';

// MariaDB cannot hash a column of unlimited text, so it joins on one by comparing each row with
// each, unless the column has an index.

export interface StoredStep {
  readonly name: string;
  readonly query: Query;
  readonly table: TableName;
}

interface JoinIndex {
  readonly table: TableName;
  readonly column: string;
}

/** A step of a `with` can have no index, so those up to the last that is joined become tables. */
export function withoutJoinedSteps(query: Query): { stored: StoredStep[]; rest: Query } {
  if (query.kind !== 'with') return { stored: [], rest: query };
  const joined = selectsOf(query)
    .flatMap(({ joins = [] }) => joins)
    .flatMap(({ input }) => ('table' in input && !input.table.area ? input.table.name : []));
  const count = query.steps.findLastIndex(({ name }) => joined.includes(name)) + 1;
  const stored = query.steps
    .slice(0, count)
    .map((step, at): StoredStep => ({ ...step, table: { area: 'stage', name: `step_${at + 1}` } }));
  return { stored, rest: { ...query, steps: query.steps.slice(count) } };
}

/** For each join, the columns by which it looks rows up in a table of the load's own. */
export function joinIndexes(query: Query, stored: readonly StoredStep[]): JoinIndex[] {
  const indexesFor = (select: Select, join: Join): JoinIndex[] => {
    // The vocabulary is not ours to index, so rows are looked up on the other side.
    const isForeign = 'table' in join.input && join.input.table.area === 'vocabulary';
    const side: Input | undefined = isForeign ? select.from : join.input;
    if (!side || !('table' in side) || !('on' in join)) return [];
    const step = side.table.area ? undefined : stored.find(({ name }) => name === side.table.name);
    const table = step?.table ?? side.table;
    if (table.area !== 'stage' && table.area !== 'source') return [];

    const own = step?.query.kind === 'select' ? step.query.columns.map(({ name }) => name) : [];
    return equatedColumns(join.on)
      .filter(({ name, of }) => (of ? of === (side.as ?? side.table.name) : own.includes(name)))
      .map(({ name }) => ({ table, column: name }));
  };
  return selectsOf(query).flatMap((select) =>
    (select.joins ?? []).flatMap((join) => indexesFor(select, join)),
  );
}

/** The names of the columns, of whichever table, by which the statement matches rows. */
export function joinedColumnNames(statement: Statement): string[] {
  const selects = 'query' in statement ? selectsOf(statement.query) : [];
  return [statement, ...selects.flatMap(({ joins = [] }) => joins)]
    .flatMap((each) => ('on' in each ? equatedColumns(each.on) : []))
    .map(({ name }) => name);
}

function equatedColumns(condition: Scalar): (Scalar & { kind: 'column' })[] {
  if (condition.kind !== 'call') return [];
  if (condition.name === 'and') return condition.args.flatMap(equatedColumns);
  const isJoining =
    condition.name === '=' && condition.args.every(({ kind }) => kind !== 'literal');
  return isJoining ? condition.args.filter((arg) => arg.kind === 'column') : [];
}
