import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Connection } from '../../spec/scan/connection.ts';
import { readAuthority } from '../connecting.ts';
import { loadDriver } from '../load-driver.ts';
import {
  DENIED,
  GONE,
  LOST,
  loginFailure,
  queryFailure,
  type Sentences,
  wrongLogin,
} from '../sql/failures.ts';
import { BATCH_ROWS, type Batches, type Link, type Server } from '../sql/session.ts';

interface Driver {
  connectAsync(parameters: object): Promise<TeradataConnection>;
}

interface TeradataConnection {
  cursor(): Cursor;
  cancel(): void;
  closeAsync(): Promise<void>;
}

interface Cursor {
  executeAsync(sql: string): Promise<void>;
  fetchmany(count: number): unknown[][];
  close(): void;
}

const QUERY_SENTENCES: Sentences = [
  [/\[Error (3523|5315)\]/, DENIED],
  [/\[Error 3807\]/, GONE],
  [/\[Error 2646\]/, 'The user has too little spool space. Scan fewer rows, or ask for more.'],
  [/\[SQLState 08|Failure (receiving|sending)|broken pipe|connection reset/i, LOST],
];

export function teradataServer(connection: Connection): Server {
  const driver = loadDriver<Driver>({ name: 'teradatasql', version: '20', source: 'Teradata' });
  const parameters = parametersOf(connection);
  return {
    connect: () =>
      driver.connectAsync(parameters).then(linkOver, (error) => {
        throw loginFailure(error, connection, loginSentences(connection));
      }),
    explain: (error) => queryFailure(error, QUERY_SENTENCES, /\[Error (\d+)\]/),
  };
}

function parametersOf(connection: Connection): object {
  const { host, port, user, password, options, tls } = connection;
  const authority = readAuthority(connection);
  return {
    host,
    user,
    password,
    logmech: options.logmech,
    dbs_port: options.dbs_port ?? (tls ? undefined : port?.toString()),
    https_port: options.https_port ?? (tls ? port?.toString() : undefined),
    sslmode: tls ? 'VERIFY-FULL' : 'ALLOW',
    sslbase64: authority && Buffer.from(authority).toString('base64url'),
    encryptdata: 'true',
    // Decimals and timestamps as text, not as doubles and dates.
    teradata_values: 'false',
  };
}

function linkOver(teradata: TeradataConnection): Link {
  let running: Promise<void> | undefined;
  return {
    async *read(sql): Batches {
      const cursor = teradata.cursor();
      running = cursor.executeAsync(sql);
      await running;
      let rows: unknown[][];
      do {
        await nextTurn(); // A fetch blocks, and a signal to stop must get its turn.
        rows = cursor.fetchmany(BATCH_ROWS);
        yield rows;
      } while (rows.length > 0);
      cursor.close();
    },
    async cancel(): Promise<void> {
      teradata.cancel();
      await running; // The driver refuses to close before its statement has ended.
    },
    close: () => teradata.closeAsync(),
  };
}

function loginSentences(connection: Connection): Sentences {
  const { address, tls } = connection;
  return [
    [/\[Error 8017\]/, wrongLogin(connection)],
    [
      /connection refused|actively refused/,
      `Nothing listens at ${address}. Check the host and the port.` +
        (tls ? ' If it has no TLS (port 443 unless given), set ALLOW_UNENCRYPTED = yes.' : ''),
    ],
  ];
}
