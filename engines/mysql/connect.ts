import { once } from 'node:events';
import { createConnection as createSocket, type Socket } from 'node:net';
import { type Connection as Client, createConnection } from 'mysql2';
import type { Connection } from '../../spec/scan/connection.ts';
import { CONNECT_TIMEOUT_MS, hasNoTls, KEEP_ALIVE_MS, readAuthority } from '../connecting.ts';
import { loginFailure, wrongLogin } from '../sql/failures.ts';

/** No database is selected. The socket is given too, since mysql2 can only half close it. */
export async function connect(
  connection: Connection,
  { sendsFiles = false } = {},
): Promise<{ client: Client; socket: Socket }> {
  const { host, port = 3306, user, password, tls } = connection;
  const ssl = tls && {
    ca: readAuthority(connection),
    rejectUnauthorized: true,
    verifyIdentity: true,
  };
  const socket = createSocket({
    host,
    port,
    noDelay: true,
    keepAlive: true,
    keepAliveInitialDelay: KEEP_ALIVE_MS,
  });
  // For an IP address mysql2 gives TLS no host, and Node would check the certificate against
  // `localhost`. This is where Node looks first.
  Reflect.set(socket, '_host', host);
  const client = createConnection({
    host,
    port,
    user,
    password,
    stream: socket,
    ssl: ssl || undefined,
    connectTimeout: CONNECT_TIMEOUT_MS,
    charset: 'utf8mb4_general_ci',
    // With this on, a server may ask for a file. It gets only the stream that a query offers.
    flags: sendsFiles ? [] : ['-LOCAL_FILES'],
    supportBigNumbers: true,
    bigNumberStrings: true,
    dateStrings: true,
  });
  // The statement that a broken connection was running fails too, and that is what is reported.
  client.on('error', () => {});
  try {
    await once(client, 'connect');
    return { client, socket };
  } catch (error) {
    socket.destroy();
    throw loginFailure(error, connection, [
      [/^ER_ACCESS_DENIED/, wrongLogin(connection)],
      [/^HANDSHAKE_NO_SSL_SUPPORT/, hasNoTls(connection).message],
    ]);
  }
}
