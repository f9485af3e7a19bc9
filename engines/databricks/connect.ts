import { UsageFailure } from '../../spec/failure.ts';
import type { Connection } from '../../spec/scan/connection.ts';
import { readAuthority } from '../connecting.ts';
import { loadDriver } from '../load-driver.ts';
import { DENIED, GONE, LOST, loginFailure, queryFailure, type Sentences } from '../sql/failures.ts';
import { BATCH_ROWS, type Batches, type Link, type Server } from '../sql/session.ts';

interface Driver {
  DBSQLClient: new (options: { logger: { log(): void } }) => Client;
}

interface Client {
  on(event: 'error', listener: () => void): void;
  connect(options: object): Promise<unknown>;
  openSession(): Promise<DatabricksSession>;
  close(): Promise<void>;
}

interface DatabricksSession {
  executeStatement(sql: string, options?: object): Promise<Operation>;
  close(): Promise<unknown>;
}

interface Operation {
  finished(): Promise<void>;
  fetchChunk(options: { maxRows: number }): Promise<object[]>;
  hasMoreRows(): Promise<boolean>;
  cancel(): Promise<unknown>;
  close(): Promise<unknown>;
}

const QUERY_SENTENCES: Sentences = [
  [/INSUFFICIENT_PERMISSIONS|PERMISSION_DENIED/, DENIED],
  [/TABLE_OR_VIEW_NOT_FOUND/, GONE],
  [/Invalid SessionHandle|bad HTTP status code: 5/, LOST],
];

export async function databricksServer(connection: Connection): Promise<Server> {
  const path = httpPathOf(connection);
  const { DBSQLClient } = loadDriver<Driver>({
    name: '@databricks/sql',
    version: '2',
    source: 'Databricks',
  });
  // Its own logger writes to stdout, with the server's words.
  const client = new DBSQLClient({ logger: { log: () => undefined } });
  client.on('error', () => undefined); // The call that it concerns gets the error too.
  const refused = (error: unknown): never => {
    throw loginFailure(error, connection, loginSentences(connection, path));
  };
  await client
    .connect({
      host: connection.host,
      port: connection.port,
      path,
      ...loginOf(connection),
      customCaCert: readAuthority(connection),
      userAgentEntry: 'Warren',
      preserveBigNumericPrecision: true,
      telemetryEnabled: false,
    })
    .catch(refused);
  return {
    connect: () => openLink(client).catch(refused),
    explain: (error) => queryFailure(error, QUERY_SENTENCES, /\[([A-Z_.]+)\](?=.*SQLSTATE)/s),
    close: () => client.close(),
  };
}

/** A JDBC URL has it as an option, and a schema where other URLs have it. */
function httpPathOf({ options, path }: Connection): string {
  const found = options.httppath ?? (path.includes('/') ? path : undefined);
  if (!found) {
    throw new UsageFailure(
      'Write SERVER_LOCATION as the host followed by the HTTP path, such as ' +
        'host/sql/1.0/warehouses/id. Both are under "Connection details" in Databricks.',
    );
  }
  return options.o ? `${found}?o=${options.o}` : found;
}

function loginOf({ user, password }: Connection): object {
  if (!password) return { authType: 'databricks-oauth' };
  if (!user || user === 'token') return { token: password };
  return {
    authType: 'databricks-oauth',
    oauthClientId: user,
    oauthClientSecret: password,
    useDatabricksOAuthInAzure: true,
  };
}

async function openLink(client: Client): Promise<Link> {
  const session = await client.openSession();
  const setting = await session.executeStatement("set time zone 'UTC'");
  await setting.finished();
  await setting.close();

  let started: Promise<Operation> | undefined;
  return {
    async *read(sql): Batches {
      // Cloud fetch would download ahead, and from storage hosts that the user did not name.
      started = session.executeStatement(sql, { useCloudFetch: false, maxRows: BATCH_ROWS });
      const operation = await started;
      await operation.finished();
      do yield await operation.fetchChunk({ maxRows: BATCH_ROWS });
      while (await operation.hasMoreRows());
      await operation.close();
    },
    cancel: async () => (await started)?.cancel(),
    close: () => session.close(),
  };
}

function loginSentences({ address }: Connection, path: string): Sentences {
  return [
    [
      /status code: 40[13]|invalid_client/,
      `${address} refused the login. Check PASSWORD: a token goes with an empty USER_NAME, and a ` +
        "service principal's secret with its client id.",
    ],
    [/status code: 40[04]/, `${address} has no warehouse at ${path}. Check SERVER_LOCATION.`],
  ];
}
