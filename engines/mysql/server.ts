import { Readable } from 'node:stream';
import type { Connection as Client, QueryOptions } from 'mysql2';
import type { Connection } from '../../spec/scan/connection.ts';
import { DENIED, GONE, LOST, queryFailure, type Sentences } from '../sql/failures.ts';
import type { DriverRow, Link, Server } from '../sql/session.ts';
import { connect } from './connect.ts';
import { CANCELLED, CONNECTION_LOST } from './errors.ts';

// Few enough that rows of a megabyte each still fit in memory.
const BATCH_ROWS = 256;

const SET_UP = [
  // No mode of the server's may change how our SQL reads, nor a limit of its cut a result short.
  "set session sql_mode = '', sql_select_limit = 18446744073709551615",
  // The server gives up on a reader that pauses for longer than this many seconds.
  'set session net_write_timeout = 86400',
  'set session transaction read only',
];

const SENTENCES: Sentences = [
  [/^ER_(TABLE|COLUMN|DB)ACCESS_DENIED/, DENIED],
  [/^ER_(NO_SUCH_TABLE|BAD_FIELD|VIEW_INVALID|NO_SUCH_USER)/, GONE],
  [CONNECTION_LOST, LOST],
  [CANCELLED, 'The server cancelled the query.'],
];

export function mysqlServer(connection: Connection): Server {
  return {
    connect: () => link(connection),
    explain: (error) => queryFailure(error, SENTENCES, /^(ER_\w+)/),
  };
}

async function link(connection: Connection): Promise<Link> {
  const open = async (): ReturnType<typeof connect> => {
    const opened = await connect(connection);
    try {
      for (const statement of SET_UP) await opened.client.promise().query(statement);
      return opened;
    } catch (error) {
      opened.socket.destroy();
      throw error;
    }
  };
  let { client, socket } = await open();
  return {
    async *read(sql): AsyncIterable<readonly DriverRow[]> {
      await client
        .promise()
        .ping()
        .catch(async () => {
          // A server may end a connection that waited while a long table was profiled.
          socket.destroy();
          ({ client, socket } = await open());
        });
      yield* batches(client, sql);
    },
    cancel: () => cancel(client, connection),
    async close(): Promise<void> {
      client.end();
      socket.destroySoon();
    },
  };
}

export async function cancel(client: Client, connection: Connection): Promise<void> {
  const other = await connect(connection);
  const killed = other.client.promise().query(`kill query ${client.threadId}`);
  await killed.finally(() => other.client.end());
}

/** mysql2's own stream goes row by row, and waits for ever once the connection is lost. */
export function batches(
  client: Client,
  sql: string,
  options?: Pick<QueryOptions, 'typeCast'>,
): AsyncIterable<DriverRow[]> {
  const stream = new Readable({
    objectMode: true,
    highWaterMark: 2,
    // Resuming parses rows at once, which must not happen within the push that asked for more.
    read: () => setImmediate(() => client.resume()),
  });
  const fail = (error: Error): void => void stream.destroy(error);
  client.once('error', fail);
  stream.once('close', () => client.off('error', fail));

  let batch: DriverRow[] = [];
  client
    .query({ sql, rowsAsArray: true, ...options })
    .on('error', fail)
    .on('result', (row) => {
      if (batch.push(row) < BATCH_ROWS) return;
      if (!stream.push(batch)) client.pause();
      batch = [];
    })
    .on('end', () => {
      stream.push(batch);
      stream.push(null);
    });
  return stream;
}
