import { findByName } from '../../spec/names/find-by-name.ts';
import type { TargetField, TargetModel } from '../../spec/target/target-model.ts';
import type { PlannedTable } from '../plan/plan.ts';
import type { Select, Statement } from '../plan/tree/nodes.ts';
import { unordered } from '../plan/tree/queries.ts';
import { column, isNotNull } from '../plan/tree/scalars.ts';
import { keyOf } from '../plan/upkeep/kept-records.ts';
import type { CheckedTable, CheckScope, CountingQuery, Numbered } from './check.ts';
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
  const numbered = numberedIn(planned.build, rows, filled);
  const isPartial = upkeep?.isPartial && !whole;
  return [{ table, filled, numbered, isPartial, rows: unordered(rows) }];
}

function numberedIn(
  build: readonly Statement[],
  rows: Select,
  fields: readonly TargetField[],
): Numbered | undefined {
  const { from, joins, where } = rows;
  if (!from || !('table' in from) || joins?.length || where) return undefined;
  const stored = build
    .filter((each) => 'numberedAs' in each)
    .find(({ table }) => keyOf(table) === keyOf(from.table));
  const passed = rows.columns.find(
    ({ value }) => value.kind === 'column' && value.name === stored?.numberedAs,
  );
  const field = passed && findByName(fields, passed.name);
  const isKnown = stored?.continuing && isNotNull(column(stored.continuing.known));
  return field && { field, known: isKnown && unordered({ ...rows, where: isKnown }) };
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
