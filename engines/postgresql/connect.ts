import { Client } from 'pg';
import type { Connection } from '../../spec/scan/connection.ts';
import { CONNECT_TIMEOUT_MS, hasNoTls, KEEP_ALIVE_MS, readAuthority } from '../connecting.ts';
import { loginFailure, wrongLogin } from '../sql/failures.ts';

/** Every value arrives as the server's text: pg's own parsers shift dates and round numbers. */
export async function connect(connection: Connection): Promise<Client> {
  const { host, port = 5432, path, user, password, tls, address } = connection;
  const client = new Client({
    host,
    port,
    // Left undefined, these come from PGUSER, PGPASSWORD and PGDATABASE, as they do for psql.
    user: user || undefined,
    password: password || undefined,
    database: path || undefined,
    ssl: tls && { ca: readAuthority(connection), rejectUnauthorized: true },
    types: { getTypeParser: () => String },
    application_name: 'Warren',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
  });
  // The statement that a broken connection was running fails too, and that is what is reported.
  client.on('error', () => {});
  try {
    await client.connect();
    return client;
  } catch (error) {
    client.connection.stream.destroy();
    throw loginFailure(error, connection, [
      [/^28P01/, wrongLogin({ address, user: client.user ?? user })],
      [
        /password must be a/,
        `The server at ${address} asks for a password. Set PASSWORD or WARREN_PASSWORD.`,
      ],
      [
        /^3D000/,
        `The server at ${address} has no database ${client.database}. ` +
          'Name it in SERVER_LOCATION, as host/database.',
      ],
      [/does not support SSL/, hasNoTls(connection).message],
    ]);
  }
}

/** Without waiting for the server, which may be gone or still at work. */
export async function hangUp(client: Client): Promise<void> {
  void client.end();
  client.connection.stream.destroy();
}
