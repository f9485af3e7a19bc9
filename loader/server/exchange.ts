import { intersection } from 'es-toolkit/array';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { withPrivateFile } from '../../engines/duckdb/private-file.ts';
import type { Rows } from '../../engines/duckdb/write-csv.ts';
import type { LoadConnection } from '../../engines/load-connection.ts';
import type {
  ColumnDefinition,
  Query,
  SentTable,
  Statement,
  TableName,
} from '../../generator/plan/tree/nodes.ts';
import { allOf } from '../../generator/plan/tree/queries.ts';
import { column } from '../../generator/plan/tree/scalars.ts';
import { joinedColumnNames } from '../../generator/sql/join-indexes.ts';
import { printQuery } from '../../generator/sql/print-query.ts';
import { printTableName } from '../../generator/sql/printer.ts';
import { namesOf } from '../../spec/names/named.ts';
import { rowsOf } from '../duckdb-session.ts';
import type { Session } from '../session.ts';
import { readExactCsv } from '../upkeep/exact-csv.ts';

/** Both ends of a load into a server. `session` is the server's. */
export interface Link {
  readonly db: DuckDb;
  readonly connection: LoadConnection;
  readonly session: Session;
}

/** Sends the rows of a DuckDB query into a table of the server, and returns their number. */
export function send(
  { db, connection, session }: Link,
  rows: Rows,
  table: TableName,
  definitions: readonly ColumnDefinition[],
): Promise<number> {
  const columns = definitions.map(({ name, type }) => ({
    name,
    isBoolean: type.kind === 'boolean',
  }));
  return connection.fill({ db, rows, columns, table: printTableName(table, session.printer) });
}

/** Gives the server a copy of a staged table, for a statement that reads it. */
export async function sendStaged(link: Link, sent: SentTable, reader: Statement): Promise<void> {
  const { table, columns } = sent;
  await link.session.run([{ kind: 'create-table', table, columns, ifExists: 'replace' }]);
  // In the order of its keys, the server reads each page of a large table's index once.
  const keys = intersection(namesOf(columns), joinedColumnNames(reader));
  const orderBy = keys.map((name) => column(name));
  await send(link, rowsOf({ ...allOf(sent), orderBy }), table, columns);
  await link.session.run([{ kind: 'analyze', table }]);
}

/** Fills a table of DuckDB with the server's answer, which has its columns in any order. */
export async function fetchInto(link: Link, query: Query, into: SentTable): Promise<void> {
  const ordered = { ...allOf(into), from: { query, as: '_answer' } };
  await withPrivateFile(link.db, async (path) => {
    await link.connection.writeRows(printQuery(ordered, link.session.printer), path);
    await readExactCsv(link.db, { path, hasHeader: false }, into);
  });
}
