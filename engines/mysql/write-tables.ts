import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import { backticked } from '../dialects/quote.ts';
import type { NewColumn, TableWriter } from '../table-writer.ts';
import { connect } from './connect.ts';
import { findDatabase } from './find-database.ts';

/** A row's VARCHARs share a few thousand bytes, which its TEXTs do not count against. */
const LONGEST_VARCHAR = 40;

export async function openWriter(values: ScanValues): Promise<TableWriter> {
  const connection = parseConnection(values);
  const { client, socket } = await connect(connection);
  const rows = async (sql: string): Promise<string[][]> => {
    const [result] = await client.promise().query({ sql, rowsAsArray: true });
    // With `rowsAsArray`, each row of a result is a list, here of names.
    return Array.isArray(result) ? (result as string[][]) : [];
  };
  let database: string;
  try {
    // The driver escapes with backslashes, which a server's own mode may turn off.
    await rows(`set session sql_mode = 'STRICT_ALL_TABLES'`);
    database = await findDatabase({ rows }, connection);
  } catch (error) {
    socket.destroy();
    throw error;
  }
  const full = (table: string): string => `${backticked(database)}.${backticked(table)}`;
  return {
    async hasTable(table): Promise<boolean> {
      const found = await rows(`select table_name from information_schema.tables
        where table_schema = ${client.escape(database)} and table_name = ${client.escape(table)}`);
      return found.length > 0;
    },
    async createTable(table, columns): Promise<void> {
      const list = columns.map((column) => `${backticked(column.name)} ${typeOf(column)} null`);
      await rows(`create table ${full(table)} (${list.join(', ')}) character set utf8mb4`);
    },
    async insertRows(table, _columns, batch): Promise<void> {
      const tuples = batch.map((row) => `(${row.map((value) => client.escape(value)).join()})`);
      await rows(`insert into ${full(table)} values ${tuples.join()}`);
    },
    async dropTable(table): Promise<void> {
      await rows(`drop table ${full(table)}`);
    },
    close: () =>
      client
        .promise()
        .end()
        .finally(() => socket.destroy()),
  };
}

function typeOf({ kind, length, scale }: NewColumn): string {
  const text = length > LONGEST_VARCHAR ? 'mediumtext' : `varchar(${length})`;
  const decimal = `decimal(${length}, ${scale})`;
  return { integer: 'bigint', decimal, date: 'date', datetime: 'datetime', text }[kind];
}
