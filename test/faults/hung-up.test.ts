import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { listen } from '../listen.ts';
import { open } from '../sources/files/open.ts';

test.each(['postgresql', 'mysql'])(
  'a port that hangs up on a %s login gets a remedy',
  async (scheme) => {
    const port = await listen(createServer((socket) => socket.destroy()));
    const address = `127.0.0.1:${port}`;
    await expect(open(`${scheme}://me:secret@${address}/clinic`)).rejects.toThrow(
      `Warren could not connect to ${address}: the other end hung up. Check`,
    );
  },
);
