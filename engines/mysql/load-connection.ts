import { hash } from 'node:crypto';
import type { QueryError, QueryOptions, QueryResult } from 'mysql2';
import type { Connection } from '../../spec/scan/connection.ts';
import { backticked } from '../dialects/quote.ts';
import { errorCode } from '../error-code.ts';
import type { LoadConnection } from '../load-connection.ts';
import { LOST, queryFailure, refusedSql, type Sentences } from '../sql/failures.ts';
import { bulkLoad, hexText } from './bulk-load.ts';
import { connect } from './connect.ts';
import { CANCELLED, CONNECTION_LOST, ROW_TOO_LONG } from './errors.ts';
import { findDatabase } from './find-database.ts';
import { cancel } from './server.ts';
import { stagedText } from './staged-text.ts';
import { writeRows } from './write-rows.ts';

const IN_THE_SQL =
  /^ER_(PARSE_ERROR|BAD_FIELD_ERROR|NO_SUCH_TABLE|SP_DOES_NOT_EXIST|NON_UNIQ_ERROR)$/;

const SENTENCES: Sentences = [
  [
    /^ER_\w*ACCESS_DENIED/,
    'The user lacks a right that the load needs: to read its source, or to create, alter and drop tables and views in the database.',
  ],
  [CONNECTION_LOST, LOST],
  [CANCELLED, 'The server cancelled a statement.'],
  [/^ER_OPTION_PREVENTS_STATEMENT/, 'The server is read-only. Load into the primary.'],
  [/^ER_(RECORD_FILE_FULL|DISK_FULL)/, "The server's disk is full. Free some space."],
  [
    /^ER_LOCK_(WAIT_TIMEOUT|DEADLOCK)/,
    'Another program holds a lock on a table of the target. Run again when it has ended.',
  ],
  [/^ER_NET_PACKET_TOO_LARGE/, ROW_TOO_LONG],
];

const SET_UP = [
  "set session sql_mode = 'STRICT_ALL_TABLES', sql_select_limit = 18446744073709551615",
  // DuckDB may work for long while this connection holds the lock.
  'set session wait_timeout = 604800, autocommit = 1',
  // A load's own checks have followed every reference before it adds a key.
  'set session foreign_key_checks = 0',
];

export async function openLoadConnection(connection: Connection): Promise<LoadConnection> {
  const { client, socket } = await connect(connection, { sendsFiles: true });
  const send = async (options: QueryOptions): Promise<QueryResult> =>
    (await client.promise().query(options))[0];
  async function rows<Row>(sql: string): Promise<Row[]> {
    const result = await send({
      sql,
      typeCast: (field, next) => {
        if (!/^(LONGLONG|NEWDECIMAL)$/.test(field.type)) return next();
        const text = field.string();
        return text === null ? null : Number(text);
      },
    }).catch(explained);
    // Only the author of the SQL knows its columns.
    return Array.isArray(result) ? (result as Row[]) : [];
  }
  const lists = async (sql: string): Promise<string[][]> =>
    (await rows<Record<string, string>>(sql)).map((row) => Object.values(row).map(String));
  const schemaOf = (place: Connection): Promise<string> => findDatabase({ rows: lists }, place);
  let heldLock: string | undefined;
  const close = async (): Promise<void> => {
    // The server would let go only some time after the hang-up, and refuse a run that follows at once.
    if (heldLock) await send({ sql: `do release_lock(${heldLock})` }).catch(() => {});
    client.end();
    socket.destroySoon();
  };

  let schema: string;
  try {
    for (const statement of SET_UP) await rows(statement);
    schema = await schemaOf(connection);
    await rows(`use ${backticked(schema)}`);
  } catch (error) {
    await close();
    throw error;
  }

  return {
    schema,
    rows,
    schemaOf,
    close,
    run: async (sql) => void (await rows(sql)),
    async change(sql): Promise<number> {
      const result = await send({ sql }).catch(explained);
      return 'affectedRows' in result ? result.affectedRows : 0;
    },
    writeRows: (sql, path) => writeRows(client, sql, path).catch(explained),
    async columnsOf(table): Promise<string[]> {
      const found = await send({ sql: `show columns from ${table}` }).catch((error) =>
        errorCode(error) === 'ER_NO_SUCH_TABLE' ? [] : explained(error),
      );
      return Array.isArray(found) ? found.map((row) => String(Object.values(row)[0])) : [];
    },
    async lock(): Promise<boolean> {
      const name = hexText(`warren ${hash('sha256', schema).slice(0, 40)}`);
      const isLocked = (await lists(`select get_lock(${name}, 0)`))[0]?.[0] === '1';
      if (isLocked) heldLock = name;
      return isLocked;
    },
    textOf: stagedText,
    collation: async () => (await lists('select @@collation_connection'))[0]?.[0] ?? '',
    async tables(): ReturnType<LoadConnection['tables']> {
      const found = await lists('show full tables');
      return found.map(([name = '', kind]) => ({ name, isView: kind === 'VIEW' }));
    },
    foreignKeys: () =>
      rows(`
        select referenced_table_name as parent, if(constraint_schema = database(), table_name,
          concat(constraint_schema, '.', table_name)) as child
        from information_schema.referential_constraints
        where unique_constraint_schema = database()`),
    fill: (transfer) =>
      bulkLoad(transfer, (options) =>
        send(options).catch((error) => Promise.reject(safely(error))),
      ),
    cancel: () => cancel(client, connection),
  };
}

function explained(error: QueryError): never {
  throw IN_THE_SQL.test(errorCode(error)) ? refusedSql(error.message) : safely(error);
}

function safely(error: QueryError): Error {
  // The driver has no names for MariaDB's own errors, and not all of its names start with ER_.
  const code = error.code ?? `ER_${error.errno}`;
  return queryFailure({ code, message: error.message }, SENTENCES, /^([A-Z]\w+)/);
}
