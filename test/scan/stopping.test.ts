import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { people, project, SECRET } from '../faults/project.ts';

/** Such a file is copied into the temporary folder, and DuckDB then reads the copy. */
const FILES = { 'second/people.csv': Buffer.from(`\ufeff${people(50_000, SECRET)}`, 'utf16le') };
const COPIED = 'read_csv\\(.*/tmp/warren-';

test('Ctrl-C leaves no raw rows and no report', async () => {
  const { warren, path } = project(FILES);
  const { status } = await warren(['scan', 'second'], { haltAt: COPIED, haltWith: 'SIGINT' });

  expect([status, readdirSync(path('tmp'))]).toEqual(['SIGINT', []]);
  expect(existsSync(path('ScanReport.xlsx'))).toBe(false);
});

test('the next scan sweeps what a killed one left', async () => {
  const { warren, path, leaks } = project(FILES);
  await warren(['scan', 'second'], { haltAt: COPIED, haltWith: 'SIGKILL' });
  expect(leaks()).toHaveLength(1);

  await warren(['scan', 'first']);
  expect(readdirSync(path('tmp'))).toEqual([]);
});
