import { execFileSync } from 'node:child_process';
import { commandsLike, wordsOf } from '../docs/pages.ts';

/** Packs the built checkout and installs it in the folder, with the manual's commands and no network. */
export function installTarball(folder: string) {
  const [pack, install] = commandsLike('docs/installing.md', /^npm /).map((line) =>
    wordsOf(line.replace('/path/to', folder)).slice(1),
  );
  const npm = (args: string[], cwd: string) =>
    execFileSync('npm', [...args, '--ignore-scripts', '--offline', '--loglevel=error'], {
      cwd,
      env: { PATH: process.env.PATH, HOME: folder, npm_config_update_notifier: 'false' },
    });
  npm([...pack, '--pack-destination', folder], '.');
  npm([...install, '--no-audit', '--no-fund'], folder);
}
