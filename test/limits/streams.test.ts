import { execFileSync } from 'node:child_process';
import { createWriteStream, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readIniFile } from '../../host/scan/ini-file.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { startWorkbench } from '../start-workbench.ts';
import { isThorough, large } from './trial.ts';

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

if (isThorough) {
  test('the workbench takes the largest dropped report in a request at the limit', async () => {
    const folder = scratchFolder();
    const path = join(folder, 'ScanReport.xlsx');
    large('report', LIMITS.droppedFile.most, 50e6)(path);
    const { url, stop } = await startWorkbench(folder);
    onTestFinished(() => stop());
    // The workbench makes no larger request, so spaces make up the last ninth.
    const body = JSON.stringify({ name: 'r.xlsx', base64: readFileSync(path, 'base64') });
    const response = await fetch(`${url}api/project.receive`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: body.padEnd(LIMITS.request.most),
    });
    const answer = await response.json();
    expect(answer.error).toBeUndefined();
    expect(statSync(answer.result.data).size).toBe(statSync(path).size);
  });
}
