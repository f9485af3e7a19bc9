import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { listen } from '../listen.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

test('warren open names a file that does not exist', () => {
  const { status, stderr } = warren(['open', 'missing.yaml', '--no-browser'], {
    cwd: scratchFolder(),
  });
  expect(status).toBe(1);
  expect(stderr).toContain('missing.yaml does not exist');
});

test('warren open names a port that is taken', async () => {
  const port = String(await listen(createServer()));
  const { status, stderr } = warren(['open', '--port', port, '--no-browser']);
  expect(status).toBe(1);
  expect(stderr).toContain(`Port ${port} cannot be used`);
});
