import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, onTestFinished } from 'vitest';

/** A folder holding the given files, by relative path. It is removed after the test. */
export function scratchFolder(files = {}) {
  return newFolder(files, onTestFinished);
}

/** The same, for all the tests of the file or the `describe` in which it is called. */
export function suiteFolder(files = {}) {
  return newFolder(files, afterAll);
}

function newFolder(files, onEnd) {
  const folder = mkdtempSync(join(tmpdir(), 'scratch-'));
  onEnd(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
