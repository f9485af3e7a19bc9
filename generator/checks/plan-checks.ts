import { findByName } from '../../spec/names/find-by-name.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import type { PlannedTable } from '../plan/plan.ts';
import type { CheckedTable, CheckScope, CountingQuery } from './check.ts';
import { countFailures } from './count-failures.ts';
import { dimensionChecks } from './dimension-checks.ts';
import { lifeTests } from './life-checks.ts';
import { rowTests } from './row-checks.ts';
import { overlapCheck, primaryKeyCheck } from './table-checks.ts';

/** A staged table, as the model describes it. */
export function stagedTable(planned: PlannedTable, model: TargetModel): CheckedTable[] {
  const { name, whole, upkeep } = planned;
  const rows = whole ?? planned.rows;
  const table = findByName(model.tables, name);
  if (!table) return [];
  const empty = rows.columns.filter(({ value }) => value.kind === 'null');
  const filled = table.fields.filter((field) => !findByName(empty, field.name));
  const rowNumber = findByName(filled, rowNumberOf({ ...planned, rows }) ?? '');
  const isPartial = upkeep?.isPartial && !whole;
  return [{ table, filled, rowNumber, isPartial, rows: { ...rows, orderBy: undefined } }];
}

/** The column that passes on the numbers which the database gave the rows as it stored them. */
function rowNumberOf({ build, rows: { from, joins, columns } }: PlannedTable): string | undefined {
  if (!from || !('table' in from) || joins?.length) return undefined;
  const stored = build
    .filter((each) => 'numberedAs' in each)
    .find(({ table }) => table === from.table);
  return columns.find(({ value }) => value.kind === 'column' && value.name === stored?.numberedAs)
    ?.name;
}

/** Every check of a table that the database can count by itself. */
export function planChecks(checked: CheckedTable, scope: CheckScope): CountingQuery[] {
  return [
    ...countFailures(checked, [...rowTests(checked, scope), ...lifeTests(checked, scope)]),
    ...primaryKeyCheck(checked),
    ...overlapCheck(checked, scope),
    ...dimensionChecks(checked, scope),
  ];
}
