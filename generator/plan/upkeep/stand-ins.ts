import type { ColumnDefinition, Query, Select, Statement, TableName } from '../tree/nodes.ts';
import { column, literal } from '../tree/scalars.ts';
import { tablesOf, tablesReadBy } from '../tree/walk.ts';
import { withInputs } from '../tree/with-tables.ts';
import { keyOf } from './kept-records.ts';

/** By `keyOf` a table of the target: the query to read in its place. */
export type StandIns = ReadonlyMap<string, Select>;

export function noRows(columns: readonly ColumnDefinition[]): Select {
  const nulls = columns.map(({ name, type }) => ({ name, value: literal(null, type) }));
  return { kind: 'select', columns: nulls, limit: 0 };
}

/** The table's rows, with nulls in the columns that it does not have yet. */
export function widened(
  table: TableName,
  columns: readonly ColumnDefinition[],
  added: readonly ColumnDefinition[],
): Select {
  const list = columns.map((each) => ({
    name: each.name,
    value: added.includes(each) ? literal(null, each.type) : column(each.name),
  }));
  return { kind: 'select', columns: list, from: { table } };
}

export function statementReading(statement: Statement, standIns: StandIns): Statement {
  return reading(statement, tablesReadBy(statement), standIns);
}

export function queryReading<Rows extends Query>(query: Rows, standIns: StandIns): Rows {
  return reading(query, tablesOf(query), standIns);
}

function reading<Part extends Query | Statement>(
  part: Part,
  reads: readonly TableName[],
  standIns: StandIns,
): Part {
  if (!reads.some((table) => standIns.has(keyOf(table)))) return part;
  return withInputs(part, (table) => {
    const query = standIns.get(keyOf(table));
    return query && { query };
  });
}
