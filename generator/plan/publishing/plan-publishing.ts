import type { Plan, PlannedTable } from '../plan.ts';
import type { Statement, TableName } from '../tree/nodes.ts';

function target(name: string): TableName {
  return { area: 'target', name };
}

export function createTables(tables: readonly PlannedTable[]): Statement[] {
  return tables.map(({ name, columns }) => ({
    kind: 'create-table',
    table: target(name),
    columns,
    ifExists: 'replace',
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
  return tables.map(({ name, rows }) => ({ kind: 'insert', table: target(name), query: rows }));
}

/** From the last, since foreign keys lead to earlier tables. */
export function dropEarlier({ tables }: Pick<Plan, 'tables'>): Statement[] {
  return tables
    .map(({ name }): Statement => ({ kind: 'drop-table', table: target(name) }))
    .reverse();
}

export function replaceTables(plan: Plan): Statement[] {
  const filled = plan.tables.flatMap((table) => fillTable(target(table.name), table));
  return [...dropEarlier(plan), ...filled];
}
