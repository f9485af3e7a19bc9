import { pipeline } from 'node:stream/promises';
import { from as copyFrom } from 'pg-copy-streams';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseConnection } from '../../spec/scan/connection.ts';
import { csvLine } from '../delimited/csv-line.ts';
import { quoteIdentifier } from '../dialects/quote.ts';
import type { NewColumn, TableWriter } from '../table-writer.ts';
import { fullName } from './catalog.ts';
import { connect } from './connect.ts';
import { findSchema } from './find-schema.ts';

export async function openWriter(values: ScanValues): Promise<TableWriter> {
  const connection = parseConnection(values);
  const client = await connect(connection);
  const rows = async (text: string, ...values: string[]): Promise<string[][]> =>
    (await client.query<string[]>({ text, values, rowMode: 'array' })).rows;
  const schema = await findSchema({ rows }, connection).catch(async (error) => {
    await client.end();
    throw error;
  });
  return {
    async hasTable(table): Promise<boolean> {
      const [row] = await rows('select to_regclass($1)', fullName(schema, table));
      return Boolean(row?.[0]);
    },
    async createTable(table, columns): Promise<void> {
      const list = columns.map((column) => `${quoteIdentifier(column.name)} ${typeOf(column)}`);
      await rows(`create table ${fullName(schema, table)} (${list.join(', ')})`);
    },
    async insertRows(table, _columns, batch): Promise<void> {
      const copy = copyFrom(`copy ${fullName(schema, table)} from stdin (format csv)`);
      await pipeline([Buffer.from(batch.map(csvLine).join(''))], client.query(copy));
    },
    async dropTable(table): Promise<void> {
      await rows(`drop table ${fullName(schema, table)}`);
    },
    close: () => client.end(),
  };
}

function typeOf({ kind, length, scale }: NewColumn): string {
  const [decimal, text] = [`numeric(${length}, ${scale})`, `varchar(${length})`];
  return { integer: 'bigint', decimal, date: 'date', datetime: 'timestamp(0)', text }[kind];
}
