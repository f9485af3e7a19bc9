import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { csv } from '../csv.ts';
import { HALT } from '../halted.ts';
import { inDatabase } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { WARREN } from '../warren.ts';

/** In each row of the second export, and nowhere else. */
export const SECRET = 'Zebedee';

export const SPEC = `version: 1
target:
  name: small
  tables:
    - name: person
      fields: [{ name: id, type: integer, primaryKey: true }, { name: name, type: text }]
source:
  - name: people.csv
    fields: [{ name: id, type: INT }, { name: name, type: VARCHAR }]
mappings:
  - { from: people.csv, to: person, fields: { id: id, name: name } }
`;

export function people(rows, name) {
  return csv('id,name', rows, (at) => `${at + 1},${name} ${(at * 7919) % 100003}`);
}

/** A spec with a small first export and a second of 280 kB, and the command to run among them. */
export function project(files = {}, { temporary = 'tmp' } = {}) {
  const folder = scratchFolder({
    'spec.yaml': SPEC,
    'first/people.csv': people(60, 'Ann'),
    'second/people.csv': people(15_000, SECRET),
    ...files,
  });
  const path = (name) => join(folder, name);
  mkdirSync(path(temporary));
  const env = { ...process.env, TMPDIR: path(temporary), XDG_CACHE_HOME: path('cache') };

  /** `before` is a line of the shell. `haltAt` and `haltWith` are those of halt.cjs. */
  function start(args, { before = '', haltAt = '', haltWith = '' } = {}) {
    // Without this right, root too is bound by a file's mode.
    const limited = process.getuid() === 0 ? 'setpriv --bounding-set -dac_override' : '';
    const node = [process.execPath, ...(haltAt ? ['-r', HALT] : []), WARREN, ...args];
    const child = spawn('bash', ['-c', `${before}\nexec ${limited} "$@"`, 'bash', ...node], {
      cwd: folder,
      env: { ...env, HALT_AT: haltAt, HALT_WITH: haltWith },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const said = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr']) {
      child[name].setEncoding('utf8').on('data', (text) => {
        said[name] += text;
      });
    }
    const ended = once(child, 'close').then(([status, signal]) => {
      expect(said.stderr).not.toMatch(new RegExp(`^\\s+at |${SECRET}`, 'm'));
      return { ...said, status: status ?? signal };
    });
    return { child, ended };
  }

  return {
    folder,
    path,
    start,
    warren: (args, options?) => start(args, options).ended,
    read: (name) => readFileSync(path(name), 'utf8'),
    /** The files that hold a row of the second export, but for itself. */
    leaks: () =>
      Object.entries(contents(folder)).flatMap(([name, text]) =>
        text.includes(SECRET) && !name.startsWith('second') ? name : [],
      ),
  };
}

/** Every entry below the folder. A folder or a link has no text. */
export function contents(folder) {
  const textOf = (path) => (lstatSync(path).isFile() ? readFileSync(path, 'latin1') : '');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(names.map((name) => [name, textOf(join(folder, name))]));
}

export function personsIn(file) {
  return inDatabase(file, 'from person');
}

export function load(source, out) {
  return ['run', 'spec.yaml', '--source', source, '--out', out];
}

export function failure(words) {
  return { status: 1, stderr: expect.stringMatching(words) };
}
