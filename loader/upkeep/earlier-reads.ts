import type { Plan, PlannedTable } from '../../generator/plan/plan.ts';
import { keptRecord, RECORD_NAMES, recordColumns } from '../../generator/plan/records.ts';
import type { SentTable, TableName } from '../../generator/plan/tree/nodes.ts';
import { isInTarget, targetTable } from '../../generator/plan/tree/tables.ts';
import { tablesOf, tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { keyOf, recordsOf, recordTable } from '../../generator/plan/upkeep/kept-records.ts';

/** What a table's build reads of the target where it runs, and so must have whole. */
export function wholeReads({ build, rows, counted = rows }: PlannedTable): TableName[] {
  const local = build.filter((statement) => !('inTarget' in statement));
  return [...local.flatMap(tablesReadBy), ...[rows, counted].flatMap(tablesOf)].filter(isInTarget);
}

/** The plan's tables and records, by `keyOf`. */
export function definitionsOf({ tables }: Pick<Plan, 'tables'>): Map<string, SentTable> {
  const all = [
    ...tables.map(({ name, columns }) => ({ table: targetTable(name), columns })),
    ...recordsOf(tables).map((each) => ({ table: recordTable(each), columns: each.columns })),
    ...RECORD_NAMES.map((name) => ({ table: keptRecord(name), columns: recordColumns(name) })),
  ];
  return new Map(all.map((each) => [keyOf(each.table), each]));
}
