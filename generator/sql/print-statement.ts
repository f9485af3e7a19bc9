import type { Area, PlannedSource, Query, Statement } from '../plan/plan.ts';
import { printList, printQuery, printScalar } from './print-query.ts';
import { indent, type Printer, printComment, printTableName } from './printer.ts';

/** With its comment above it, and its semicolon. */
export function printStatement(statement: Statement, printer: Printer): string {
  return `${printComment(statement.comment)}${printBare(statement, printer)};`;
}

function printBare(statement: Statement, printer: Printer): string {
  const { identifier, typeName } = printer.dialect;
  const schemaOf = (area: Area): string => printer.areas[area].map(identifier).join('.');
  const table = 'table' in statement ? printTableName(statement.table, printer) : '';
  switch (statement.kind) {
    case 'create-area':
      return `create schema if not exists ${schemaOf(statement.area)}`;
    case 'drop-area':
      return `drop schema if exists ${schemaOf(statement.area)} cascade`;
    case 'create-table': {
      const columns = statement.columns.map(
        ({ name, type, required }) =>
          `${identifier(name)} ${typeName(type)}${required ? ' not null' : ''}`,
      );
      const create = statement.ifExists === 'keep' ? 'table if not exists' : 'or replace table';
      return `create ${create} ${table} (\n${indent(columns.join(',\n'))}\n)`;
    }
    case 'store':
      return `create or replace table ${table} as\n${printQuery(statement.query, printer)}`;
    case 'view':
      return `create or replace view ${table} as\n${printQuery(statement.query, printer)}`;
    case 'insert': {
      const columns = printList(columnNamesOf(statement.query).map(identifier));
      return `insert into ${table} (${columns})\n${printQuery(statement.query, printer)}`;
    }
    case 'delete':
      return `delete from ${table}\nwhere ${printScalar(statement.where, printer)}`;
    case 'import':
      return printImport(statement.source, printer);
    case 'show':
      return printQuery(statement.query, printer);
    case 'begin':
      return 'begin transaction';
    case 'commit':
      return 'commit';
  }
}

function columnNamesOf(query: Query): string[] {
  if (query.kind === 'with') return columnNamesOf(query.result);
  return (query.kind === 'union' ? query.parts[0] : query).columns.map(({ name }) => name);
}

function printImport({ name, table, columns }: PlannedSource, printer: Printer): string {
  const { identifier, sourceRows } = printer.dialect;
  const fields = [...columns].map(([field, column]) =>
    field === column ? identifier(field) : `${identifier(field)} as ${identifier(column)}`,
  );
  return [
    `create or replace table ${printTableName(table, printer)} as`,
    `select\n${indent(fields.join(',\n') || '1 as _present')}`,
    `from ${sourceRows(name)}`,
  ].join('\n');
}
