import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';

/** An install from git unpacks every development dependency, and builds. */
const INSTALL_TIMEOUT = 600_000;

/** For a file's tests: a project outside the checkout, into which `install` puts Warren. */
export function installedCopy(install: (project: string) => unknown) {
  const project = realpathSync(mkdtempSync(join(tmpdir(), 'installed-')));
  const clinic = join(project, 'clinic');
  const warren = join(project, 'node_modules/.bin/warren');
  const env = { PATH: process.env.PATH, HOME: project };

  function output(command: string, args: string[], cwd = clinic) {
    const { status, stdout, stderr } = spawnSync(command, args, { cwd, env, encoding: 'utf8' });
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  }
  const textOf = (path: string) => readFileSync(resolve(clinic, path), 'utf8');
  const rowsOf = (path: string) => textOf(path).trimEnd().split('\n').length - 1;

  beforeAll(async () => {
    startProject(project);
    await install(project);
    output(warren, ['example', 'clinic'], project);
  }, INSTALL_TIMEOUT);
  afterAll(() => rmSync(project, { recursive: true, force: true }));
  return { project, clinic, warren, env, output, textOf, rowsOf };
}

/** DuckDB is there first, so npm needs no registry. It would remove it if Warren did not ask for it. */
function startProject(folder: string) {
  const bindings = readdirSync('node_modules/@duckdb').filter((name) => name !== 'node-api');
  for (const name of ['detect-libc', ...bindings.map((each) => `@duckdb/${each}`)]) {
    cpSync(join('node_modules', name), join(folder, 'node_modules', name), { recursive: true });
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
}

/** The tests that hold however Warren was installed. */
export function testInstalled({ project, clinic, warren, env, output, textOf, rowsOf }) {
  test('holds only what runs, and brings only DuckDB with it', () => {
    const beside = readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.');
    expect(beside).toEqual(['@duckdb', 'detect-libc', 'warren']);

    const folder = join(project, 'node_modules/warren');
    expect(readdirSync(folder)).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    expect(paths.filter((path) => /desktop|\/\.|\.map$|(?<!\.d)\.tsx?$/.test(path))).toEqual([]);
  });

  test('the command scans, generates and loads', () => {
    output(warren, ['scan', 'source/patients.csv', '--out', 'patients.xlsx']);
    expect(textOf('patients.xlsx')).toContain('xl/workbook.xml');

    output(warren, ['generate', 'spec.yaml', '--format', 'ddl', '--out', 'tables.sql']);
    expect(textOf('tables.sql')).toMatch(/create table .*person/i);

    output(warren, ['run', 'spec.yaml', '--source', 'source', '--out', 'loaded']);
    // The spec leaves out the register's training record.
    expect(rowsOf('loaded/person.csv')).toBe(rowsOf('source/patients.csv') - 1);
  });

  test('serves the workbench with its scripts', async () => {
    const host = spawn(warren, ['open', 'spec.yaml', '--no-browser'], { cwd: clinic, env });
    onTestFinished(() => host.kill());
    const url = String(await once(host.stdout, 'data')).trim();
    const [, script] = /<script[^>]* src="(.*?)"/.exec(await (await fetch(url)).text()) ?? [];
    const { headers } = await fetch(new URL(script, url), { method: 'HEAD' });
    expect(headers.get('content-type')).toContain('javascript');
  });
}
