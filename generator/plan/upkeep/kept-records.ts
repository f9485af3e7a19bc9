import type { Plan, PlannedTable, RecordTable } from '../plan.ts';
import type { Scalar, Statement, TableName } from '../tree/nodes.ts';
import { column, equal, literal, text } from '../tree/scalars.ts';

/** The column of a shared record that says whose each row is. */
export const OWNER = 'target_table';

/** Of a row of a shared record, the key map or the ledger. */
export function isOfTable(table: string, of?: string): Scalar {
  return equal(column(OWNER, of), text(table));
}

export function recordTable({ name }: Pick<RecordTable, 'name'>): TableName {
  return { area: 'records', name };
}

export function keyOf({ area, name }: TableName): string {
  return `${area}: ${name}`;
}

export function keptTables({ tables }: Pick<Plan, 'tables'>): PlannedTable[] {
  return tables.filter(({ upkeep }) => upkeep);
}

/** Each once, although several tables may name it. */
export function recordsOf(tables: readonly PlannedTable[]): RecordTable[] {
  const all = tables.flatMap(({ upkeep }) => upkeep?.records ?? []);
  return [...new Map(all.map((record) => [record.name, record])).values()];
}

export function isShared({ columns }: RecordTable): boolean {
  return columns.some(({ name }) => name === OWNER);
}

export function createRecord(record: RecordTable, ifExists: 'keep' | 'replace'): Statement {
  return { kind: 'create-table', table: recordTable(record), columns: record.columns, ifExists };
}

/** Deletes what the record remembers of a table. */
export function forget(record: RecordTable, table: string): Statement & { kind: 'delete' } {
  const where = isShared(record) ? isOfTable(table) : literal('true', { kind: 'boolean' });
  return { kind: 'delete', table: recordTable(record), where };
}
