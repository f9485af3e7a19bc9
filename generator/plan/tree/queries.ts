import { namesOf } from '../../../spec/names/named.ts';
import type { Query, Scalar, Select, SentTable, TableName } from './nodes.ts';
import { call, columns, integer, passOn } from './scalars.ts';

/** There must be a part, since the first gives the columns. */
export function unionOf([first, ...others]: readonly Select[]): Query {
  if (!first) throw new Error('A union needs a part.');
  return { kind: 'union', parts: [first, ...others] };
}

export function selectFrom(table: TableName, names: readonly string[]): Select {
  return { kind: 'select', columns: passOn(names), from: { table } };
}

export function allOf({ table, columns }: SentTable): Select {
  return selectFrom(table, namesOf(columns));
}

/** For a selection that another reads, where its order would only cost a sort. */
export function unordered(select: Select): Select {
  return { ...select, orderBy: undefined };
}

/** One value, such as an aggregate, as a subquery. */
export function selected(value: Scalar, from: Select['from'], more: Partial<Select> = {}): Scalar {
  return {
    kind: 'subquery',
    query: { kind: 'select', columns: columns({ value }), from, ...more },
  };
}

export function countOf(table: TableName, where?: Scalar): Scalar {
  return selected(call('count'), { table }, { where });
}

/** 1 or 0, without a count of the whole table. */
export function oneIfFilled(table: TableName): Scalar {
  const first: Select = {
    kind: 'select',
    columns: columns({ one: integer(1) }),
    from: { table },
    limit: 1,
  };
  return selected(call('count'), { query: first, as: '_first' });
}

export function hasRows(table: TableName): Scalar {
  return call('>', oneIfFilled(table), integer(0));
}
