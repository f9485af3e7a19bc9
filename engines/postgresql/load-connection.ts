import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Client, escapeLiteral, type QueryResult } from 'pg';
import { from as copyFrom, to as copyTo } from 'pg-copy-streams';
import { Failure } from '../../spec/failure.ts';
import type { Connection } from '../../spec/scan/connection.ts';
import { OWN_ERROR } from '../dialects/postgresql/empty-tables.ts';
import { quoteIdentifier, quoteLiteral } from '../dialects/quote.ts';
import { withPrivateFile } from '../duckdb/private-file.ts';
import { copyRows } from '../duckdb/write-csv.ts';
import { errorCode } from '../error-code.ts';
import type { LoadConnection, Transfer } from '../load-connection.ts';
import { LOST, queryFailure, refusedSql, type Sentences } from '../sql/failures.ts';
import { textSql } from './catalog.ts';
import { connect, hangUp } from './connect.ts';
import { CONNECTION_LOST, SQL_STATE } from './errors.ts';
import { findSchema } from './find-schema.ts';
import { cancel, POSTGRESQL_READER } from './server.ts';

/** int8, int2, int4, float4, float8 and numeric. */
const NUMBER_TYPES = [20, 21, 23, 700, 701, 1700];
/** Errors of syntax and of names. */
const IN_THE_SQL = /^42(601|703|702|883|803|804|P01)$/;
const PIECE_BYTES = 1 << 20;

const SENTENCES: Sentences = [
  [
    /^42501/,
    'The user lacks a right that the load needs: to read its source, to create tables in the schema, or to own those that it replaces.',
  ],
  [CONNECTION_LOST, LOST],
  [/^57014/, 'The server cancelled a statement. Ask for a longer statement_timeout.'],
  [
    /^23/,
    'A row breaks a constraint or a unique index that was added to a target table. Drop that, or correct the spec.',
  ],
  [/^25006/, 'The server is read-only. Load into the primary.'],
  [/^53100/, "The server's disk is full. Free some space."],
  [
    /^(40P01|55P03)/,
    'Another program holds a lock on a table of the target. Run again when it has ended.',
  ],
  [
    /^(22021|22P05)/,
    "Some text has a character that the database's encoding cannot hold, such as a zero byte.",
  ],
];

/** All that it does is one transaction, so nothing shows or stays until `commit` is run. */
export async function openLoadConnection(connection: Connection): Promise<LoadConnection> {
  const client = await connect(connection);
  const types = { getTypeParser: (oid: number) => (NUMBER_TYPES.includes(oid) ? Number : String) };
  function ask(text: string): Promise<QueryResult> {
    // This protocol takes a single statement, so a spec's raw SQL cannot add one of its own.
    const query = { text, types, queryMode: 'extended' };
    return client.query(query).catch(explained);
  }
  const rows = async <Row>(text: string): Promise<Row[]> => (await ask(text)).rows;
  const lists = async (sql: string): Promise<string[][]> =>
    (await rows<Record<string, string>>(sql)).map(Object.values);
  const schemaOf = (place: Connection): Promise<string> => findSchema({ rows: lists }, place);

  let schema: string;
  try {
    await rows('begin isolation level read committed');
    for (const setting of POSTGRESQL_READER.settings) await rows(`set local ${setting}`);
    // DuckDB may work for long while this connection waits. And the statement of a run that was
    // killed must end, or it keeps the lock. Some servers lack the second setting or refuse it.
    await rows('set local idle_in_transaction_session_timeout to 0');
    await rows(`do $$ begin
      set local client_connection_check_interval to 1000;
      exception when others then null; end $$`);
    schema = await schemaOf(connection);
  } catch (error) {
    await hangUp(client);
    throw error;
  }

  const namespace = `${escapeLiteral(quoteIdentifier(schema))}::regnamespace`;
  return {
    schema,
    rows,
    schemaOf,
    close: () => hangUp(client),
    run: async (sql) => void (await rows(sql)),
    change: async (sql) => (await ask(sql)).rowCount ?? 0,
    async writeRows(sql, path): Promise<void> {
      const copy = copyTo(`copy (${sql}) to stdout (format csv, encoding 'UTF8')`);
      await pipeline(client.query(copy), createWriteStream(path)).catch(explained);
    },
    async columnsOf(table): Promise<string[]> {
      const found = await lists(`select attname from pg_catalog.pg_attribute
        where attrelid = to_regclass(${escapeLiteral(table)}) and attnum > 0 and not attisdropped
        order by attnum`);
      return found.flat();
    },
    async lock(): Promise<boolean> {
      const key = `hashtext('warren'), hashtext(${escapeLiteral(schema)})`;
      return (await lists(`select pg_try_advisory_xact_lock(${key})`))[0]?.[0] === 't';
    },
    textOf: (column) => `nullif(${textSql(column)} collate "C", '')`,
    collation: async () => '"C"',
    async tables(): ReturnType<LoadConnection['tables']> {
      const found = await lists(`select relname, relkind from pg_catalog.pg_class
        where relnamespace = ${namespace} and relkind in ('r', 'p', 'f', 'v', 'm')`);
      return found.map(([name = '', kind]) => ({ name, isView: kind === 'v' || kind === 'm' }));
    },
    foreignKeys: () =>
      rows(`
        select p.relname as parent, case when c.relnamespace = p.relnamespace then c.relname::text
          else c.relnamespace::regnamespace::text || '.' || c.relname end as child
        from pg_catalog.pg_constraint k
        join pg_catalog.pg_class c on c.oid = k.conrelid
        join pg_catalog.pg_class p on p.oid = k.confrelid
        where k.contype = 'f' and k.conparentid = 0 and p.relnamespace = ${namespace}`),
    fill: (transfer) => copyIn(client, transfer),
    cancel: () => cancel(client),
  };
}

async function copyIn(client: Client, { db, rows, columns, table }: Transfer): Promise<number> {
  const names = columns.map(({ name }) => quoteIdentifier(name)).join(', ');
  return withPrivateFile(db, async (path) => {
    // Unquoted, a value of \. alone in its line would end the data.
    const quoting = columns.length === 1 ? ', force_quote *' : '';
    await copyRows(
      db,
      rows,
      (query) => `copy (${query}) to ${quoteLiteral(path)} (format csv, header false${quoting})`,
    );
    const copy = copyFrom(`copy ${table} (${names}) from stdin (format csv, encoding 'UTF8')`);
    const file = createReadStream(path, { highWaterMark: PIECE_BYTES });
    await pipeline(file, client.query(copy)).catch(explained);
    return copy.rowCount;
  });
}

function explained(error: Error): never {
  if (errorCode(error) === OWN_ERROR) throw new Failure(error.message);
  throw IN_THE_SQL.test(errorCode(error))
    ? refusedSql(error.message)
    : queryFailure(error, SENTENCES, SQL_STATE);
}
