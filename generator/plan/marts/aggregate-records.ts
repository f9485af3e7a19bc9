import { DATE, TEXT } from '../../../spec/target/field-type.ts';
import type { Mart } from '../../../spec/warehouse/marts/resolve-mart.ts';
import type { PlannedTable, RecordTable } from '../plan.ts';
import type { Scalar, Statement } from '../tree/nodes.ts';
import { all, call, column, equal, text } from '../tree/scalars.ts';
import { isOfTable, OWNER, recordTable } from '../upkeep/kept-records.ts';

/** A line for each kept aggregate that is up to date with its origin, under this definition. */
export const DEFINITIONS: RecordTable = {
  name: 'aggregates',
  columns: [OWNER, 'made_from', 'definition'].map((name) => ({ name, type: TEXT })),
};

/** Which periods of an aggregate each month of its origin has had rows in. */
export const PERIODS: RecordTable = {
  name: 'aggregate_periods',
  columns: [
    { name: OWNER, type: TEXT },
    { name: 'month_start', type: DATE },
    { name: 'period_key', type: TEXT },
  ],
};

export function isOf({ table }: Mart, alias?: string): Scalar {
  return isOfTable(table.name, alias);
}

/** An aggregate that sits out a run misses that run's changes, so it is rebuilt when it returns. */
export function forgettingOthers<Table extends PlannedTable>(
  table: Table,
  aggregates: readonly Mart[],
): Table {
  const { upkeep } = table;
  if (!upkeep?.isPartial) return table;
  const forget: Statement = {
    kind: 'delete',
    table: recordTable(DEFINITIONS),
    where: all(
      equal(column('made_from'), text(table.name)),
      ...aggregates.map((mart) => call('not', isOf(mart))),
    ),
  };
  const records = [...(upkeep.records ?? []), DEFINITIONS];
  return { ...table, upkeep: { ...upkeep, apply: [...upkeep.apply, forget], records } };
}
