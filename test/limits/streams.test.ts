import { execFileSync } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readIniFile } from '../../host/scan/ini-file.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { startWorkbench } from '../start-workbench.ts';

// These have no size until they are read.

test.skipIf(process.platform === 'win32')(
  'a pipe is refused without being read to its end',
  async () => {
    const path = join(scratchFolder(), 'a.ini');
    execFileSync('mkfifo', [path]);
    const writer = createWriteStream(path).on('error', () => {});
    onTestFinished(() => writer.destroy());
    writer.write(' '.repeat(1_000_001));
    await expect(readIniFile(path)).rejects.toThrow('more than 1 MB, the limit for an ini file');
  },
);

test('the workbench refuses a request past the limit, and goes on', async () => {
  const { url, stop } = await startWorkbench(scratchFolder());
  onTestFinished(() => stop());
  const megabyte = Buffer.alloc(1e6, ' ');
  async function* body() {
    for (let sent = 0; sent < 301; sent++) yield megabyte;
  }
  const response = await fetch(`${url}api/project.receive`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: body(),
    duplex: 'half',
  });
  expect(await response.text()).toContain('more than 300 MB, the limit for a request');
  expect((await fetch(`${url}api/project.recent`)).status).toBe(200);
});
