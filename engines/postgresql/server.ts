import { once } from 'node:events';
import { createConnection } from 'node:net';
import type { Client } from 'pg';
import { to as copyTo } from 'pg-copy-streams';
import type { Connection } from '../../spec/scan/connection.ts';
import { DENIED, GONE, LOST, queryFailure, type Sentences } from '../sql/failures.ts';
import type { DriverRow, Link, Server } from '../sql/session.ts';
import { connect, hangUp } from './connect.ts';
import { CONNECTION_LOST, SQL_STATE } from './errors.ts';

/** How one of the two servers runs a query. */
interface Reader {
  /** Each as `name to value`. */
  readonly settings: readonly string[];
  read(client: Client, sql: string): AsyncIterable<readonly DriverRow[]>;
}

const CANCEL_REQUEST = 80_877_102;
/** The most that a Redshift cluster of one node allows. */
const FETCH_ROWS = 1000;
const SHARED_SETTINGS = ["datestyle to 'ISO, YMD'"];

const SENTENCES: Sentences = [
  [/^42501/, DENIED],
  [/^(42P01|42703|3F000)/, GONE],
  [CONNECTION_LOST, LOST],
  [/^57014/, 'The server cancelled the query. Ask for a longer statement_timeout.'],
  [/^55000/, 'The server cannot read it yet. A materialized view must be refreshed first.'],
  [/^(22021|22P05)/, "Some of its text is not valid in the database's encoding."],
];

/** A `copy` gives pieces of its output in place of rows. */
export const POSTGRESQL_READER: Reader = {
  settings: [
    ...SHARED_SETTINGS,
    'extra_float_digits to 3',
    'standard_conforming_strings to on',
    // A scan that joins another's midway would give the same seed another sample.
    'synchronize_seqscans to off',
  ],
  async *read(client, sql): AsyncIterable<DriverRow[]> {
    if (sql.startsWith('copy ')) {
      for await (const piece of client.query(copyTo(sql))) yield [piece];
    } else {
      yield (await client.query(sql)).rows;
    }
  },
};

/** Redshift has no `copy … to stdout`. */
export const REDSHIFT_READER: Reader = {
  settings: [...SHARED_SETTINGS, 'extra_float_digits to 2'],
  async *read(client, sql): AsyncIterable<DriverRow[]> {
    await client.query(`declare warren cursor for ${sql}`);
    for (let isFull = true; isFull; ) {
      const { rows } = await client.query(`fetch forward ${FETCH_ROWS} from warren`);
      isFull = rows.length === FETCH_ROWS;
      yield rows;
    }
  },
};

export function postgresqlServer(connection: Connection, reader: Reader): Server {
  return {
    connect: async () => link(await connect(connection), connection, reader),
    explain: (error) => queryFailure(error, SENTENCES, SQL_STATE),
  };
}

/** Settings last for one transaction, so that none stays behind in a pool that others share. */
function link(first: Client, connection: Connection, { settings, read }: Reader): Link {
  let client = first;
  const begin = ['begin read only', ...settings.map((it) => `set local ${it}`)].join('; ');
  return {
    async *read(sql): AsyncIterable<readonly DriverRow[]> {
      await client.query(begin).catch(async () => {
        // A server may end a connection that waited while a long table was profiled.
        await client.end();
        client = await connect(connection);
        await client.query(begin);
      });
      yield* read(client, sql);
      await client.query('rollback');
    },
    cancel: () => cancel(client),
    close: () => hangUp(client),
  };
}

/** The protocol's own request, which needs no login and can stop no one else's statement. */
export async function cancel(client: Client): Promise<void> {
  const words = [
    16,
    CANCEL_REQUEST,
    Reflect.get(client, 'processID'),
    Reflect.get(client, 'secretKey'),
  ];
  const request = Buffer.alloc(16);
  for (const [at, word] of words.entries()) request.writeInt32BE(word, 4 * at);
  const socket = createConnection(client.port, client.host).unref();
  socket.write(request);
  await once(socket.resume(), 'close');
}
