import type { Readable } from 'node:stream';
import type { Connection } from '../../spec/scan/connection.ts';
import { CONNECT_TIMEOUT_MS, hasNoTls, readAuthority } from '../connecting.ts';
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
import { type Batches, inBatches, type Link, type Server } from '../sql/session.ts';
import { type Login, loginOf } from './login.ts';

interface Mssql {
  ConnectionPool: new (config: object) => Pool;
}

interface Pool {
  on(event: 'error', listener: () => void): void;
  connect(): Promise<unknown>;
  request(): Request;
  close(): Promise<unknown>;
}

interface Request {
  toReadableStream(options: { highWaterMark: number }): Readable;
  batch(sql: string, done: () => void): void;
  cancel(): void;
}

interface Tedious {
  readonly config: {
    readonly options: { connectionIsolationLevel: number | null; language: string | null };
  };
  readonly messageIo: { readonly tlsNegotiationComplete: boolean };
  on(event: 'errorMessage', listener: (message: { number: number }) => void): void;
  sendLogin7Packet(): void;
}

const DRIVER = { name: 'mssql', version: '12', source: 'SQL Server' };
const BROWSER_LOGIN_MS = 300_000;
const CANNOT_OPEN_DATABASE = [4060, 4063];

const QUERY_SENTENCES: Sentences = [
  [/^EREQUEST (229|230|916) /, DENIED],
  [/^EREQUEST (262|2760) /, 'The user may not create tables. Ask for that right in the schema.'],
  [/^EREQUEST (208|4413) /, GONE],
  [/^(ESOCKET|ECLOSE|ECONNCLOSED)|Connection lost/, LOST],
];

export function sqlServer(connection: Connection): Server {
  const login = loginOf(connection);
  return {
    connect: () => connect(connection, login),
    explain: (error) => queryFailure(error, QUERY_SENTENCES, /^EREQUEST (\d+) /),
  };
}

/** Azure refuses `USE`, so the database is always named in the login. */
export function databaseOf({ databaseName, options, path }: Connection): string {
  const name = databaseName || options.database || options.databasename || path;
  return name.replace(/^\[(.*)\]$/s, (_, inner: string) => inner.replaceAll(']]', ']'));
}

async function connect(connection: Connection, login: Login | undefined): Promise<Link> {
  // The driver keeps only a login's last error, which is the same for a wrong database.
  const errors: number[] = [];
  const common = { requestTimeout: 0, arrayRowMode: true, validateConnection: false };
  const { ConnectionPool } = login ? loadDriver<Mssql>(DRIVER) : singleSignOnDriver();
  const pool = new ConnectionPool({
    ...common,
    ...(login ? tediousConfig(connection, login, errors) : odbcConfig(connection)),
  });
  pool.on('error', () => undefined); // The statement that it concerns gets the error too.
  await pool.connect().catch((error) => {
    throw loginFailure(error, connection, loginSentences(connection, errors));
  });

  let request: Request | undefined;
  return {
    read(sql): Batches {
      request = pool.request();
      const rows = request.toReadableStream({ highWaterMark: 1000 });
      request.batch(sql, () => undefined);
      return inBatches(rows);
    },
    cancel: async () => request?.cancel(),
    close: () => pool.close(),
  };
}

function tediousConfig(connection: Connection, login: Login, errors: number[]): object {
  const { host, port, instance, options, tls } = connection;
  const isStrict = tls && options.encrypt?.toLowerCase() === 'strict';
  return {
    server: host,
    port,
    database: databaseOf(connection) || undefined,
    authentication: login,
    connectionTimeout: login.type === 'token-credential' ? BROWSER_LOGIN_MS : CONNECT_TIMEOUT_MS,
    pool: { acquireTimeoutMillis: BROWSER_LOGIN_MS, createTimeoutMillis: BROWSER_LOGIN_MS },
    options: {
      appName: 'Warren',
      instanceName: port ? undefined : (instance ?? options.instancename),
      encrypt: isStrict ? 'strict' : tls !== false,
      trustServerCertificate: false,
      serverName: options.hostnameincertificate?.replace('*', host.split('.')[0] ?? ''),
      cryptoCredentialsDetails: { ca: readAuthority(connection) },
      readOnlyIntent: options.applicationintent?.toLowerCase() === 'readonly',
    },
    beforeConnect(tedious: Tedious): void {
      // Synapse and PDW do not take the level that it would set, and its options refuse null.
      tedious.config.options.connectionIsolationLevel = null;
      // PDW has no `set language`, and no query here depends on it.
      tedious.config.options.language = null;
      tedious.on('errorMessage', ({ number }) => errors.push(number));
      if (tls && !isStrict) refusePlainLogin(tedious, connection);
    },
  };
}

/** Even with `encrypt`, tedious sends the password in the clear to a server that declines TLS. */
function refusePlainLogin(tedious: Tedious, connection: Connection): void {
  const send = tedious.sendLogin7Packet.bind(tedious);
  tedious.sendLogin7Packet = (): void => {
    if (!tedious.messageIo.tlsNegotiationComplete) throw hasNoTls(connection);
    send();
  };
}

function singleSignOnDriver(): Mssql {
  loadDriver(DRIVER);
  loadDriver({ name: 'msnodesqlv8', version: '5', source: 'Single sign-on (an empty USER_NAME)' });
  return loadDriver<Mssql>({ ...DRIVER, name: 'mssql/msnodesqlv8' });
}

function odbcConfig(connection: Connection): object {
  const { host, port, instance, options, tls } = connection;
  const braced = (value: string): string => `{${value.replaceAll('}', '}}')}}`;
  const parts = [
    `Driver=${braced(options.driver ?? 'ODBC Driver 18 for SQL Server')}`,
    `Server=${host}${instance ? `\\${instance}` : ''}${port ? `,${port}` : ''}`,
    `Database=${braced(databaseOf(connection))}`,
    'Trusted_Connection=yes',
    `Encrypt=${tls ? 'yes' : 'no'}`,
    'TrustServerCertificate=no',
  ];
  return { server: host, connectionString: parts.join(';') };
}

function loginSentences(connection: Connection, errors: readonly number[]): Sentences {
  const { address, instance } = connection;
  const noDatabase =
    `There is no database ${databaseOf(connection)} at ${address} that this user may open. ` +
    'Check DATABASE_NAME.';
  const isDatabase = errors.some((number) => CANNOT_OPEN_DATABASE.includes(number));
  return [
    [/does not offer TLS/, hasNoTls(connection).message],
    [/Cannot open database/, noDatabase],
    [/Login failed/, isDatabase ? noDatabase : wrongLogin(connection)],
    [
      /^EENCRYPT/,
      `The server at ${address} demands TLS. Leave ALLOW_UNENCRYPTED off, and add ;encrypt=true ` +
        'to SERVER_LOCATION.',
    ],
    [
      /^EINSTLOOKUP(?!.*(ENOTFOUND|EAI_AGAIN))/,
      `The instance ${instance} was not found at ${address}. Check its name, or give its port.`,
    ],
  ];
}
