import type { PrintedKey } from '../../engines/dialects/commands.ts';
import { printList } from '../../engines/dialects/layout.ts';
import type { Key, Statement } from '../plan/tree/nodes.ts';
import { printPartition } from './print-partitions.ts';
import { type Printer, printTableName } from './printer.ts';

type KeyStatement = Extract<Statement, Key>;

export function printKeyCommands(statement: KeyStatement, printer: Printer): readonly string[] {
  const { commands, identifier, text } = printer.dialect;
  const [first, ...rest] = statement.columns;
  const only = commands.indexesSomeRows ? statement.only : undefined;
  const key = printKey(
    only ? { ...statement, name: `${statement.name}_${only}`, columns: rest } : statement,
    printer,
  );
  const where = only && first ? ` where ${identifier(first.name)} = ${text(only)}` : '';
  const plain = plainCommands(statement, key, printer).map((command) => command + where);
  if (!statement.isKept || plain.length === 0) return plain;
  return commands.keptKey?.(statement.kind, key, plain) ?? [];
}

function plainCommands(
  statement: KeyStatement,
  key: PrintedKey,
  printer: Printer,
): readonly string[] {
  const { commands, identifier } = printer.dialect;
  const { partition } = statement;
  if (statement.kind !== 'foreign-key') {
    const own =
      partition && commands.partitioning?.primaryKey?.(key, printPartition(partition, printer));
    if (own) return own;
    return (statement.kind === 'index' ? commands.index : commands.primaryKey)(key);
  }
  if (partition && commands.partitioning?.lacksIdKey) return [];
  const { table, columns } = statement.references;
  const parent = `${printTableName(table, printer)} (${printList(columns.map(identifier))})`;
  return commands.foreignKey(key, parent);
}

function printKey({ name, table, columns }: Key, printer: Printer): PrintedKey {
  const { identifier } = printer.dialect;
  return {
    name: identifier(name),
    table: printTableName(table, printer),
    columns: columns.map((column) => ({ name: identifier(column.name), type: column.type })),
  };
}
