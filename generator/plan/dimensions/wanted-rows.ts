import { lowerExpression } from '../expressions/lower-expression.ts';
import type { FillLowering } from '../mappings/lower-reference.ts';
import type { Branch, Column, Join, Query, Scalar } from '../tree/nodes.ts';
import { all, call } from '../tree/scalars.ts';
import type { MemberPool } from './member-pool.ts';

/** A first pass over a mapping's rows, without those that are filtered or have one of the faults. */
export function wantedRows(
  { feed, steps }: FillLowering,
  columns: readonly Column[],
  faults: readonly Branch[],
  joins: readonly Join[] = [],
): Query {
  const conditions: Scalar[] = [
    ...(feed.where ? [lowerExpression(feed.where, { steps, purpose: 'where' }).value] : []),
    ...faults.map(({ when }) => call('is not true', when)),
  ];
  const where = conditions.length > 0 ? all(...conditions) : undefined;
  return steps.select({ columns, joins, where });
}

export function poolOf(name: string, { tables }: Pick<FillLowering, 'tables'>): MemberPool {
  const pool = tables.find((table) => table.name === name)?.pool;
  if (!pool) throw new Error(`${name} is not planned yet.`);
  return pool;
}
