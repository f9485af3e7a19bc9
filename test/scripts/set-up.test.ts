import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scripts } from '../../package.json';
import { commandsLike, wordsOf } from '../docs/pages.ts';
import { scratchFolder } from '../scratch-folder.ts';

const BUILD = `import fs from 'node:fs';
  fs.rmSync('dist', { recursive: true, force: true });
  fs.mkdirSync('dist');
  if (fs.existsSync('src/broken.txt')) throw new Error('the source is broken');
  fs.cpSync('src', 'dist', { recursive: true });`;

/** A project whose one dependency is a local folder, so that the real npm needs no registry. */
function freshClone() {
  const dependencies = { part: 'file:part' };
  const packages = {
    '': { dependencies },
    'node_modules/part': { resolved: 'part', link: true },
    part: { version: '1.0.0' },
  };
  const folder = scratchFolder({
    'package.json': JSON.stringify({
      type: 'module',
      name: 'clone',
      version: '1.0.0',
      files: ['dist'],
      scripts: { ...scripts, build: 'node build.js' },
      dependencies,
    }),
    'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
    'part/package.json': JSON.stringify({ name: 'part', version: '1.0.0' }),
    'scripts/set-up.js': readFileSync('scripts/set-up.js'),
    'build.js': BUILD,
    'src/a.txt': 'first',
    'src/b.txt': 'other',
  });
  const path = (name) => join(folder, name);
  const setUp = () =>
    spawnSync(process.execPath, [path('scripts/set-up.js')], { encoding: 'utf8' });
  return { path, setUp };
}

test('installs and builds a fresh clone, and then has nothing to say', () => {
  const { path, setUp } = freshClone();
  const [npm, ...args] = wordsOf(commandsLike('docs/desktop.md', /^npm run setup/)[0]);
  expect(spawnSync(npm, [...args, '--offline'], { cwd: path('.') }).status).toBe(0);
  expect(existsSync(path('node_modules/part/package.json'))).toBe(true);
  expect(readFileSync(path('dist/a.txt'), 'utf8')).toBe('first');
  expect(setUp()).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('builds again, without installing, when a source is changed or removed', () => {
  const { path, setUp } = freshClone();
  setUp();
  writeFileSync(path('src/a.txt'), 'second');
  expect(setUp().stderr).toBe('Building…\n');
  expect(readFileSync(path('dist/a.txt'), 'utf8')).toBe('second');
  rmSync(path('src/b.txt'));
  setUp();
  expect(existsSync(path('dist/b.txt'))).toBe(false);
});

test('installs again when the lock file is newer than the last install', () => {
  const { path, setUp } = freshClone();
  setUp();
  utimesSync(path('node_modules/.package-lock.json'), 1, 1);
  expect(setUp().stderr).toContain('Installing');
});

test('shows why a build failed, and does not take it for done', () => {
  const { path, setUp } = freshClone();
  writeFileSync(path('src/broken.txt'), '');
  const failure = { status: 1, stderr: expect.stringContaining('the source is broken') };
  expect(setUp()).toMatchObject(failure);
  expect(setUp()).toMatchObject(failure);
});

test('`npm ci` alone builds nothing, and `npm pack` builds once', () => {
  const { path, setUp } = freshClone();
  const npm = (...args) => spawnSync('npm', [...args, '--offline'], { cwd: path('.') });
  expect(npm('ci').status).toBe(0);
  expect(existsSync(path('dist'))).toBe(false);
  expect(npm('pack').status).toBe(0);
  expect(existsSync(path('dist/a.txt'))).toBe(true);
  expect(setUp().stderr).toBe('');
});
