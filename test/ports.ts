import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the range from which the system gives ports to whoever asks for any.
const [FIRST, LAST] = [21_000, 32_000];

/**
 * A port on which nothing listens, and which no other test gets while this process runs. The port
 * after it is the reservation, since a server cannot start on a port that is held open.
 */
export async function reservePort() {
  for (let port = FIRST; port < LAST; port += 2) {
    if (!(await listenOn(port + 1))) continue;
    const trial = await listenOn(port);
    if (!trial) continue;
    await once(trial.close(), 'close');
    return port;
  }
  throw new Error(`No port from ${FIRST} to ${LAST} is free.`);
}

async function listenOn(port: number) {
  const server = createServer().listen(port, '127.0.0.1').unref();
  return once(server, 'listening').then(
    () => server,
    () => undefined,
  );
}
