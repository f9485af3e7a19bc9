import { once } from 'node:events';
import { onTestFinished } from 'vitest';

/** Starts the server on loopback, and gives its port. The server and its connections end with the test. */
export async function listen(server) {
  const sockets = [];
  server.on('connection', (socket) => sockets.push(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
  });
  return server.address().port;
}
