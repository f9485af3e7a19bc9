import { chunk } from 'es-toolkit/array';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { bracketed, quoteLiteral } from '../dialects/quote.ts';
import { withSession } from '../sql/session.ts';
import type { NewColumn, NewRow, SqlWriter } from '../table-writer.ts';
import { serverOf } from './open-sql-server.ts';

/** The most that one `values` may hold. */
const ROWS_PER_INSERT = 1000;

/** Writes into the user's default schema. */
export async function openWriter(values: ScanValues): Promise<SqlWriter> {
  return withSession(serverOf(values), async (session) => {
    const [[schemaName = 'dbo'] = []] = await session.rows('select schema_name()');
    const full = (table: string): string => `${bracketed(schemaName)}.${bracketed(table)}`;
    return {
      schema: schemaName,
      run: async (sql) => void (await session.rows(sql)),
      async hasTable(table): Promise<boolean> {
        const [row] = await session.rows(`select object_id(${quoteText(full(table))})`);
        return Boolean(row?.[0]);
      },
      async createTable(table, columns): Promise<void> {
        const list = columns.map((column) => `${bracketed(column.name)} ${typeOf(column)} null`);
        await session.rows(`create table ${full(table)} (${list.join(', ')})`);
      },
      async insertRows(table, columns, rows): Promise<void> {
        const names = columns.map(({ name }) => bracketed(name)).join(', ');
        for (const tuples of chunk(rows.map(tuple), ROWS_PER_INSERT)) {
          await session.rows(`insert into ${full(table)} (${names}) values ${tuples.join(', ')}`);
        }
      },
      async dropTable(table): Promise<void> {
        await session.rows(`drop table ${full(table)}`);
      },
      close: () => session.close(),
    };
  });
}

/** As text, since the driver's bulk load would take decimals through doubles. */
function tuple(row: NewRow): string {
  return `(${row.map((value) => (value === null ? 'null' : quoteText(value))).join(', ')})`;
}

/** T-SQL drops a backslash and the line break after it, so a pair is added for it to drop. */
function quoteText(text: string): string {
  return `N${quoteLiteral(text).replace(/\\(\r?\n)/g, '\\\\$1$1')}`;
}

function typeOf({ kind, length, scale }: NewColumn): string {
  // A character may take two of nvarchar's units.
  const text = `nvarchar(${length > 2000 ? 'max' : length * 2})`;
  const decimal = `decimal(${length}, ${scale})`;
  return { integer: 'bigint', decimal, date: 'date', datetime: 'datetime2(0)', text }[kind];
}
