import type { Input, Order, Query, Scalar, Select, Statement, TableName } from './nodes.ts';

/** The values that a value is made from, in the same row or window. */
export function partsOf(value: Scalar): readonly Scalar[] {
  switch (value.kind) {
    case 'call':
      return value.args;
    case 'convert':
      return [value.value];
    case 'case': {
      const branches = value.branches.flatMap(({ when, result }) => [when, result]);
      return value.otherwise ? [...branches, value.otherwise] : branches;
    }
    case 'row-number':
    case 'window':
      return [
        ...(value.kind === 'window' ? value.args : []),
        ...value.partitionBy,
        ...value.orderBy.map(orderedValue),
      ];
    default:
      return [];
  }
}

export function orderedValue(order: Order): Scalar {
  return order.kind === 'descending' ? order.value : order;
}

/** The query and every query within it. */
function queriesIn(query: Query): Query[] {
  return [query, ...innerQueries(query).flatMap(queriesIn)];
}

function innerQueries(query: Query): readonly Query[] {
  switch (query.kind) {
    case 'raw':
      return [];
    case 'union':
      return query.parts;
    case 'with':
      return [...query.steps.map((step) => step.query), query.result];
    case 'select':
      return [...inputsOf(query), ...valuesOf(query)]
        .filter((each) => 'query' in each)
        .map((each) => each.query);
  }
}

/** Every table that the query names, at any depth, as often as it does. */
export function tablesOf(query: Query): TableName[] {
  return queriesIn(query).flatMap((each) => {
    if (each.kind === 'raw') return each.parts.filter((part) => typeof part !== 'string');
    if (each.kind !== 'select') return [];
    return inputsOf(each).flatMap((input) => ('table' in input ? input.table : []));
  });
}

/** The tables that the statement reads, but for the one that it changes. */
export function tablesReadBy(statement: Statement): TableName[] {
  if ('query' in statement) return tablesOf(statement.query);
  const select = { kind: 'select', columns: 'set' in statement ? statement.set : [] } as const;
  if ('on' in statement) return tablesOf({ ...select, from: statement.from, where: statement.on });
  return 'where' in statement ? tablesOf({ ...select, where: statement.where }) : [];
}

export function selectsOf(query: Query): Select[] {
  return queriesIn(query).filter((each) => each.kind === 'select');
}

/** Of whichever table. */
export function columnNamesIn(query: Query): string[] {
  return selectsOf(query)
    .flatMap(valuesOf)
    .flatMap((value) => (value.kind === 'column' ? value.name : []));
}

function inputsOf({ from, joins = [] }: Select): Input[] {
  return [...(from ? [from] : []), ...joins.map(({ input }) => input)];
}

/** With all their parts. */
function valuesOf(select: Select): Scalar[] {
  const { columns, joins = [], where, having, groupBy = [], orderBy = [] } = select;
  const conditions = [...joins.map((join) => ('on' in join ? join.on : undefined)), where, having];
  const tops = [
    ...columns.map(({ value }) => value),
    ...conditions,
    select.unnest?.json,
    ...groupBy,
    ...orderBy.map(orderedValue),
  ];
  // Gathered into one list, since joining lists at each level would copy a deep part many times.
  const all: Scalar[] = [];
  const add = (value: Scalar): void => {
    all.push(value);
    for (const part of partsOf(value)) add(part);
  };
  for (const value of tops) if (value) add(value);
  return all;
}

/** Of its result. */
export function columnNamesOf(query: Query): string[] {
  if (query.kind === 'raw') return [];
  if (query.kind === 'with') return columnNamesOf(query.result);
  return (query.kind === 'union' ? query.parts[0] : query).columns.map(({ name }) => name);
}
