import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { open } from '../sources/files/open.ts';

test.each(['postgresql', 'mysql'])(
  'a port that hangs up on a %s login gets a remedy',
  async (scheme) => {
    const server = createServer((socket) => socket.destroy()).listen(0, '127.0.0.1');
    await once(server, 'listening');
    onTestFinished(() => server.close());
    const address = `127.0.0.1:${server.address().port}`;
    await expect(open(`${scheme}://me:secret@${address}/clinic`)).rejects.toThrow(
      `Warren could not connect to ${address}: the other end hung up. Check`,
    );
  },
);
