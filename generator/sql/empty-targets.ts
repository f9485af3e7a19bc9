import { divide, partitionOf } from '../plan/marts/partitions.ts';
import type { Statement, TableName } from '../plan/tree/nodes.ts';
import { targetTable } from '../plan/tree/tables.ts';
import type { Writing } from '../plan/upkeep/writing.ts';
import { type Printer, printTableName } from './printer.ts';

/**
 * For a database that can keep a table and replace its rows: leaves each table that is `made` empty,
 * with its columns and without the load's keys. Undefined for any other.
 */
export function emptyTargets(
  { made: tables, keys, views }: Pick<Writing, 'made' | 'keys' | 'views'>,
  printer: Printer,
): (Statement | string)[] | undefined {
  const { emptyTables } = printer.dialect.commands;
  if (!emptyTables) return undefined;
  if (tables.length === 0) return [];
  const patternOf = (name: string): TableName => ({ area: 'stage', name: `${name}: shape` });
  const inTarget = (name: string): string => printTableName(targetTable(name), printer);
  const replaced = tables.map(({ name, columns }) => {
    const by = partitionOf({ columns });
    return {
      table: inTarget(name),
      next: printTableName(patternOf(name), printer),
      partition: by && printer.dialect.identifier(by.name),
    };
  });
  const indexes = keys.flatMap((key) => (key.kind === 'index' ? inTarget(key.name) : []));
  return [
    ...tables.map(
      ({ name, columns }): Statement => ({
        kind: 'create-table',
        table: patternOf(name),
        columns,
        ifExists: 'replace',
      }),
    ),
    emptyTables(
      replaced,
      indexes,
      views.map(({ table }) => inTarget(table.name)),
    ),
    ...tables.map(({ name }): Statement => ({ kind: 'drop-table', table: patternOf(name) })),
    ...tables.flatMap(divide),
  ];
}
