import { beforeAll } from 'vitest';

/** A server for the tests of this suite. The result gets its members before the first of them. */
export function suiteServer(start) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await start());
    return server.stop;
  });
  return server;
}
