import { execFile, execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { omitBy } from 'es-toolkit/object';
import { ROOT, rowsOf, tokensOf, wordsOf } from '../docs/pages.ts';
import { installedCopy, testInstalled } from './installed-copy.ts';

// In a git hook, git's own variables would lead every command below to the checkout's repository.
const env = omitBy(process.env, (_, name) => String(name).startsWith('GIT_'));

/** Commits the checkout's files as they are now, but for the ignored ones, in a new repository. */
function commitCheckout(repository: string) {
  const git = (...args: string[]) =>
    execFileSync('git', ['--git-dir', repository, ...args], {
      cwd: ROOT,
      // Without the user's settings, which may sign or check each commit.
      env: { PATH: env.PATH, GIT_CONFIG_NOSYSTEM: '1' },
    });
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org'];
  git('init', '--quiet', '--bare', '--initial-branch=main');
  git('--work-tree', ROOT, 'add', '--all');
  git('--work-tree', ROOT, ...author, 'commit', '--quiet', '--message=Test');
}

/**
 * The repository has no dist, so whatever runs afterwards was built by `prepare` in npm's clone.
 * That clone's dependencies come from the user's npm cache, which `npm ci` has filled.
 */
async function installFromGit(project: string) {
  const repository = join(project, 'warren.git');
  commitCheckout(repository);

  const ways = tokensOf('docs/installing.md', 'table').flatMap(rowsOf);
  const [npm, ...args] = wordsOf(ways.find(({ From }) => From === 'Git').Command);
  const own = args.map((word) => word.replace('/path/to/warren', repository));
  await promisify(execFile)(npm, [...own, '--offline', '--no-audit', '--no-fund'], {
    cwd: project,
    env: { ...env, npm_config_update_notifier: 'false' },
  });
}

testInstalled(installedCopy(installFromGit));
