import type { Sorting } from '../engines/duckdb/sort-in-slices.ts';
import type { Query, Scalar, Select } from '../generator/plan/tree/nodes.ts';
import { unordered } from '../generator/plan/tree/queries.ts';
import { orderedValue } from '../generator/plan/tree/walk.ts';
import { findByName } from '../spec/names/find-by-name.ts';
import { namesOf } from '../spec/names/named.ts';

/** The sort that the query ends in, if it can be done apart from the rest. */
export function sortingOf(query: Query, print: (query: Query) => string): Sorting | undefined {
  if (query.kind === 'with') {
    return sortingOf(query.result, (result) => print({ ...query, result }));
  }
  if (query.kind !== 'select' || !query.orderBy?.length) return undefined;
  if (query.keepsAll || query.unnest || query.distinct || query.limit !== undefined) {
    return undefined;
  }
  const keys = query.orderBy.map((order, at) => ({
    name: `_warren_order_${at}`,
    value: asInput(orderedValue(order), query),
    isDescending: order.kind === 'descending',
  }));
  return {
    unsorted: print(unordered({ ...query, columns: [...query.columns, ...keys] })),
    columns: namesOf(query.columns),
    order: keys.map(({ name, isDescending }) => ({ column: name, isDescending })),
  };
}

/** In `order by`, a bare name means the result's column before the input's. */
function asInput(value: Scalar, { columns }: Select): Scalar {
  const own = value.kind === 'column' && !value.of ? findByName(columns, value.name) : undefined;
  return own?.value ?? value;
}
