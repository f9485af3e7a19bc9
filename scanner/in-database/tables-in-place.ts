import { chunk, zip } from 'es-toolkit/array';
import { isNotNil } from 'es-toolkit/predicate';
import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { Aggregates } from '../../engines/engine.ts';
import { tableFailure } from '../../engines/table-failure.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { FIRST_ROWS } from '../engine/first-rows.ts';
import type { EngineTable } from '../engine/read-table.ts';
import type { Database, Row } from '../profile/batch.ts';
import type { SourceTable } from '../tables/source-table.ts';
import { cellsSql, MOST_FIELDS } from './cells-sql.ts';
import { sourceDatabase } from './source-database.ts';

interface TablesInPlace {
  firstValues(table: EngineTable): Promise<string[][]>;
  reading(table: EngineTable): Pick<SourceTable, 'database' | 'read'>;
}

/** What takes the place of fetching rows, where the database profiles its own tables. */
export async function tablesInPlace({
  engine: { aggregates },
  inTurn,
}: Pick<EngineTable, 'engine' | 'inTurn'>): Promise<TablesInPlace> {
  if (!aggregates) throw new Error('A source type that profiles itself has no aggregates.');
  const database = await sourceDatabase(aggregates, inTurn);
  return {
    firstValues: (table) => countFirstValues(aggregates, database, table),
    reading: (table) => ({ database, read: readInPlace(aggregates, table) }),
  };
}

/** Stands in for reading a table: its rows are a relation in the database's own SQL. */
function readInPlace(aggregates: Aggregates, table: EngineTable): SourceTable['read'] {
  const { entry, schema } = table;
  const fields = schema.columns.map(({ name }) => name);
  return async (_db, _wanted, use) => {
    try {
      const relation = await relationOf(aggregates, table);
      const result = await use({ relation, toCount: relation, fields, expected: 0 });
      return { result, fields, unread: 0, notes: schema.notes ?? [] };
    } catch (error) {
      throw tableFailure(error, entry.name);
    }
  };
}

/**
 * Stands in for the first rows, by which keys are recognised. Each field's first values are counted
 * on their own, so what shares a row here did not share one in the table.
 */
async function countFirstValues(
  aggregates: Aggregates,
  { query, dialect }: Database,
  table: EngineTable,
): Promise<string[][]> {
  const { columns } = table.schema;
  const relation = await relationOf(aggregates, table);
  const first = `(select *, ${dialect.rowNumber} as place
    from (select * from ${relation} as own limit ${FIRST_ROWS}) as head)`;
  const counted: Row[] = [];
  const readable = columns.flatMap(({ isBinary }, at) => (isBinary ? [] : at));
  for (const fields of chunk(readable, MOST_FIELDS)) {
    const counts = await query(`
      select field, value, count(*) as n, max(place) - min(place) + 1 as span
      from (${cellsSql(first, fields, 0, 'place')}) as cells
      group by field, value order by ${dialect.hash('value')}`);
    counted.push(...counts);
  }
  const byField = groupsByKey(counted, ({ field }) => Number(field));
  const values = columns.map((_, at) => cellsOf(byField.get(at) ?? []));
  const length = Math.max(0, ...values.map((own) => own.length));
  return Array.from({ length }, (_, row) => values.map((own) => own[row] ?? ''));
}

/** A field's values lie in runs here only if they did in the table, where that is a key's sign. */
function cellsOf(counted: readonly Row[]): string[] {
  const runs = counted.map(({ value, n }) => Array<string>(Number(n)).fill(String(value ?? '')));
  const isInRuns = counted.every(({ value, n, span }) => !value || Number(n) === Number(span));
  return isInRuns ? runs.flat() : zip(...runs).flatMap((turn) => turn.filter(isNotNil));
}

/** Text columns named by `columnAt`, null where empty, which no collation can make equal. */
async function relationOf(
  { dialect, tableSql, textSql }: Aggregates,
  { entry: { name }, schema }: EngineTable,
): Promise<string> {
  const columns = schema.columns.map(
    (column, at) => `nullif(${dialect.byBytes(textSql(name, column))}, '') as ${columnAt(at)}`,
  );
  return `(select ${columns.join(', ')} from ${await tableSql(name)})`;
}
