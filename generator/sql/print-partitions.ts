import type { PrintedPartition } from '../../engines/dialects/partitioning.ts';
import { partitionOf } from '../plan/marts/partitions.ts';
import type { ColumnDefinition, Statement } from '../plan/tree/nodes.ts';
import { printQuery } from './print-query.ts';
import { type Printer, printTableName } from './printer.ts';

export function printPartition(by: ColumnDefinition, { dialect }: Printer): PrintedPartition {
  return { ...by, name: dialect.identifier(by.name) };
}

/** `columns` are printed. A staged table is never partitioned, whichever columns it borrows. */
export function printCreation(
  statement: Statement & { kind: 'create-table' },
  columns: string,
  printer: Printer,
): readonly string[] {
  const { createTable, partitioning } = printer.dialect.commands;
  const table = printTableName(statement.table, printer);
  const keeps = statement.ifExists === 'keep';
  const column = statement.table.area === 'target' ? partitionOf(statement) : undefined;
  if (!column || !partitioning) return createTable(table, columns, keeps);
  const by = printPartition(column, printer);
  return [
    ...(partitioning.before?.(table, by) ?? []),
    ...createTable(table, `${columns} ${partitioning.clause(table, by)}`.trimEnd(), keeps),
    ...(partitioning.after?.(table, by) ?? []),
  ];
}

export function printDividing(
  statement: Statement & { kind: 'partition' },
  printer: Printer,
): readonly string[] {
  const { divide } = printer.dialect.commands.partitioning ?? {};
  if (!divide) return [];
  const coming = 'query' in statement ? printQuery(statement.query, printer) : undefined;
  return divide(
    printTableName(statement.table, printer),
    printPartition(statement.by, printer),
    coming,
  );
}
