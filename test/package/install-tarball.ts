import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commandsLike, wordsOf } from '../docs/pages.ts';

/**
 * Packs the built checkout and installs it in the folder, with the manual's commands and no network:
 * DuckDB's packages are put there first. npm would remove them if the tarball did not ask for them.
 */
export function installTarball(folder: string): string[] {
  const [pack, install] = commandsLike('docs/installing.md', /^npm /).map((line) =>
    wordsOf(line.replace('/path/to', folder)).slice(1),
  );
  const npm = (args: string[], cwd: string) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--offline', '--loglevel=error'], {
      cwd,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, HOME: folder, npm_config_update_notifier: 'false' },
    });
  const packed = JSON.parse(npm([...pack, '--json', '--pack-destination', folder], '.'));
  const [{ files }] = Object.values(packed);

  const bindings = readdirSync('node_modules/@duckdb').filter((name) => name !== 'node-api');
  for (const name of ['detect-libc', ...bindings.map((each) => `@duckdb/${each}`)]) {
    cpSync(join('node_modules', name), join(folder, 'node_modules', name), { recursive: true });
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  npm([...install, '--no-audit', '--no-fund'], folder);
  return files.map(({ path }) => path);
}
