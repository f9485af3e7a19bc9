import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';

const POINTER = { 'node_modules/electron/path.txt': 'electron' };
const BINARY = 'node_modules/electron/dist/electron';
const INSTALLED = { ...POINTER, [BINARY]: '#!/bin/sh\necho electron "$@" in "$(pwd -P)"' };

/** Returns what was started, by a user who stands in the folder `work`. */
function start(files, args) {
  const root = realpathSync(
    scratchFolder({
      'package.json': '{ "type": "module" }',
      'scripts/start.js': readFileSync('scripts/start.js'),
      'dist/warren.js': "console.log('warren', ...process.argv.slice(2), 'in', process.cwd())",
      'work/spec.yaml': '',
      ...files,
    }),
  );
  if (BINARY in files) chmodSync(join(root, BINARY), 0o755);
  const { stdout } = spawnSync(process.execPath, ['scripts/start.js', ...args], {
    cwd: root,
    env: { ...process.env, INIT_CWD: join(root, 'work') },
    encoding: 'utf8',
  });
  return stdout.replaceAll(`${root}/`, '').trim();
}

test('Electron is used where its binary is installed', () => {
  expect(start(INSTALLED, ['spec.yaml'])).toBe('electron dist/desktop.js spec.yaml in work');
});

test('the browser is used without the binary', () => {
  expect(start({}, ['spec.yaml'])).toBe('warren open spec.yaml in work');
  expect(start(POINTER, [])).toBe('warren open in work');
});

test('an option of `warren open` asks for the browser', () => {
  expect(start(INSTALLED, ['--port', '8080'])).toBe('warren open --port 8080 in work');
});
