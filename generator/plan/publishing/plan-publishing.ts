import type { Plan, PlannedTable } from '../plan.ts';
import type { Statement, TableName } from '../tree/nodes.ts';
import { targetTable } from '../tree/tables.ts';

export function createTables(
  tables: readonly Pick<PlannedTable, 'name' | 'columns'>[],
  ifExists: 'keep' | 'replace' = 'replace',
): Statement[] {
  return tables.map(({ name, columns }) => ({
    kind: 'create-table',
    table: targetTable(name),
    columns,
    ifExists,
  }));
}

export function fillTable(table: TableName, { columns, rows }: PlannedTable): Statement[] {
  return [
    { kind: 'create-table', table, columns, ifExists: 'replace' },
    { kind: 'insert', table, query: rows },
  ];
}

/** Into target tables that are there, and empty. */
export function insertRows({ tables }: Plan): Statement[] {
  return tables.map(({ name, rows }) => ({
    kind: 'insert',
    table: targetTable(name),
    query: rows,
  }));
}

/** From the last, since foreign keys lead to earlier tables. */
export function dropEarlier({ tables }: Pick<Plan, 'tables'>): Statement[] {
  return tables
    .map(({ name }): Statement => ({ kind: 'drop-table', table: targetTable(name) }))
    .reverse();
}

export function replaceTables(plan: Plan): Statement[] {
  const filled = plan.tables.flatMap((table) => fillTable(targetTable(table.name), table));
  return [...dropEarlier(plan), ...filled];
}
