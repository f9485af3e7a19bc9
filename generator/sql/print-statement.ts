import { indent, printList } from '../../engines/dialects/layout.ts';
import type { ColumnDefinition, Query, Statement, TableName } from '../plan/tree/nodes.ts';
import { unordered } from '../plan/tree/queries.ts';
import { columnNamesOf } from '../plan/tree/walk.ts';
import { importQuery } from './import-query.ts';
import { joinIndexes, type StoredStep, withoutJoinedSteps } from './join-indexes.ts';
import { printChange } from './print-change.ts';
import { printKeyCommands } from './print-key.ts';
import { printCreation, printDividing } from './print-partitions.ts';
import { printQuery, printQueryParts, printWhere } from './print-query.ts';
import { type Printer, printComment, printOwnName, printTableName } from './printer.ts';
import { numberedByPosition, numberedByWindow } from './storing-numbered.ts';

/** As a script has it, with its comment above it. Empty where the database has no such thing. */
export function printStatement(statement: Statement, printer: Printer): string {
  const commands = printCommands(statement, printer).map((each) => printEnded(each, printer));
  if (commands.length === 0) return '';
  return printComment(statement.comment, printer.dialect) + commands.join('\n');
}

export function printEnded(command: string, { dialect }: Printer): string {
  return dialect.client.end?.(command) ?? `${command};`;
}

/** What a driver sends, one by one. A database may need several for one statement, or none. */
export function printCommands(statement: Statement, printer: Printer): readonly string[] {
  const { indexForJoin, dropTable } = printer.dialect.commands;
  const isPlain = !('numberedAs' in statement) && 'table' in statement && 'query' in statement;
  if (!indexForJoin || !isPlain || printer.isUpkeep) return printOwnCommands(statement, printer);

  const { stored, rest } = withoutJoinedSteps(statement.query);
  const indexed = (each: Statement & { query: Query }, storedSteps: StoredStep[]): string[] => [
    ...joinIndexes(each.query, storedSteps).map(({ table, column }) =>
      indexForJoin(printTableName(table, printer), printer.dialect.identifier(column)),
    ),
    ...printOwnCommands(each, { ...printer, storedSteps }),
  ];
  const commands = [
    ...stored.flatMap((step, at) => indexed({ kind: 'store', ...step }, stored.slice(0, at))),
    ...indexed({ ...statement, query: rest }, stored),
  ];
  return [
    ...new Set(commands),
    ...stored.flatMap(({ table }) => dropTable(printTableName(table, printer))),
  ];
}

/** What `printCommands` leaves out while `isUpkeep`. */
export function printJoinIndexes(statements: readonly Statement[], printer: Printer): string[] {
  const { commands, identifier } = printer.dialect;
  const printed = statements
    .flatMap((statement) => ('query' in statement ? joinIndexes(statement.query, []) : []))
    .flatMap(
      ({ table, column }) =>
        commands.indexForJoin?.(printTableName(table, printer), identifier(column)) ?? [],
    );
  return [...new Set(printed)];
}

function printOwnCommands(statement: Statement, printer: Printer): readonly string[] {
  const { commands, identifier, quoted } = printer.dialect;
  const table = 'table' in statement ? printTableName(statement.table, printer) : '';
  const bracketed = (names: readonly string[]): string => `(${printList(names.map(identifier))})`;
  const spare = printTableName({ area: 'stage', name: 'spare' }, printer);
  const isView = ({ area }: TableName): boolean =>
    commands.usesViews || area === 'vocabulary' || area === 'target';
  switch (statement.kind) {
    case 'create-area':
    case 'drop-area': {
      const { schema, prefix } = printer.areas[statement.area];
      // An area that shares its schema is only its tables.
      if (prefix || schema.length === 0) return [];
      const name = schema.map(quoted).join('.');
      const isNew = statement.kind === 'create-area';
      return [
        isNew ? `create schema if not exists ${name}` : `drop schema if exists ${name} cascade`,
      ];
    }
    case 'create-table': {
      const keeps = statement.ifExists === 'keep';
      const create = printCreation(statement, printColumns(statement.columns, printer), printer);
      return keeps ? create : [...commands.dropTable(table), ...create];
    }
    case 'view':
      if (statement.table.area === 'target') {
        const query = printQuery(withoutOrder(statement.query), printer);
        return (commands.lastingView ?? commands.view)(table, query);
      }
      if (!isView(statement.table)) return printStore(statement.table, statement.query, printer);
      return commands.view(table, printQuery(statement.query, printer));
    case 'store':
      if ('numberedAs' in statement) {
        const plain = commands.keepsOrder
          ? numberedByPosition(statement)
          : [numberedByWindow(statement)];
        return plain.flatMap((each) => printCommands(each, printer));
      }
      return printStore(statement.table, statement.query, printer);
    case 'import':
      return printStore(statement.source.table, importQuery(statement, printer), printer);
    case 'insert': {
      const query = printQueryParts(statement.query, printer);
      const insert = commands.insert(
        table,
        bracketed(columnNamesOf(statement.query)),
        query,
        spare,
      );
      return [...insert, ...printAnalysis(statement.table, printer)];
    }
    case 'delete':
      return commands.delete(table, printWhere(statement.where, printer), spare);
    case 'update':
    case 'delete-matching':
      return printChange(statement, printer, spare);
    case 'drop-view':
      return (isView(statement.table) ? commands.dropView : commands.dropTable)(table);
    case 'drop-table':
      return commands.dropTable(table);
    case 'rename-table': {
      const to = { ...statement.table, name: statement.to };
      const names = { name: printOwnName(to, printer), table: printTableName(to, printer) };
      return commands.rename(table, names);
    }
    case 'index':
    case 'primary-key':
    case 'foreign-key':
      return printKeyCommands(statement, printer);
    case 'add-column': {
      const { name, type } = statement.column;
      return commands.addColumn(table, identifier(name), printer.dialect.typeName(type));
    }
    case 'partition':
      return printDividing(statement, printer);
    case 'analyze':
      return commands.analyze ? [commands.analyze(table)] : [];
    case 'show':
      return [printQuery(statement.query, printer)];
    case 'begin':
      return commands.begin;
    case 'commit':
      return commands.commit;
  }
}

function withoutOrder(query: Query): Query {
  return query.kind === 'select' && !query.limit ? unordered(query) : query;
}

function printStore(name: TableName, query: Query, printer: Printer): string[] {
  const { commands } = printer.dialect;
  const table = printTableName(name, printer);
  return [
    ...(commands.storeReplaces ? [] : commands.dropTable(table)),
    ...commands.store(table, printQueryParts(query, printer)),
    ...printAnalysis(name, printer),
  ];
}

function printAnalysis(table: TableName, printer: Printer): readonly string[] {
  const { analyze, analyzeRoughly } = printer.dialect.commands;
  const isKept = table.area === 'records' || printer.isUpkeep;
  const isJoined = !isKept && !/^(ledger|rejects|done_\d+)$/.test(table.name);
  if (!analyze || !isJoined) return [];
  const name = printTableName(table, printer);
  const isScratch = table.area === 'stage' || table.area === 'source';
  return isScratch && analyzeRoughly ? analyzeRoughly(name) : [analyze(name)];
}

function printColumns(columns: readonly ColumnDefinition[], { dialect }: Printer): string {
  const lines = columns.map(
    ({ name, type, required }) =>
      `${dialect.identifier(name)} ${dialect.typeName(type)}${required ? ' not null' : ''}`,
  );
  return `(\n${indent(lines.join(',\n'))}\n)`;
}
