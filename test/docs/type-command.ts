import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { format } from 'node:util';
import { expect, vi } from 'vitest';
import { program } from '../../cli/program.ts';
import { scripts } from '../../package.json';
import { startWorkbench } from '../start-workbench.ts';
import { WARREN } from '../warren.ts';
import { ROOT, wordsOf } from './pages.ts';

/** The first two read files that only the built package has, and its entry handles the third. */
const NEEDS_BUILD = ['example', 'licences', '-ini'];

/** What `npm start` runs once it has built, which `npm test` has done. */
const START_SCRIPT = join(ROOT, scripts.start.replace(/^node /, ''));

// Nothing goes to a registry, and a loop that breaks off fails.
const SHELL_FUNCTIONS = `
  warren() { "$NODE" "$WARREN" "$@"; }
  npx() { [ "$1" = tsx ] && "$NODE" --import "$ROOT/node_modules/tsx/dist/loader.mjs" "\${@:2}"; }
  npm() { echo 'List it in run-elsewhere.ts.'; return 1; }
  break() { exit 1; }`;

/** Runs a line in the current folder. `warren` runs in this process where it can, which is quicker. */
export async function typeCommand(line: string) {
  const [name, first, ...rest] = wordsOf(line);
  const done = { status: 0, stdout: '', stderr: '' };
  if (name === 'cd') process.chdir(first);
  else if (name === 'export') vi.stubEnv(...first.split('='));
  else if (name === 'npm' && first === 'start') await openWorkbench([], [START_SCRIPT]);
  else if (name !== 'warren' || NEEDS_BUILD.includes(first)) return inShell(line);
  else if (first === 'open') await openWorkbench(rest);
  else return inProcess([first, ...rest]);
  return done;
}

function inShell(line) {
  const env = { ...process.env, NODE: process.execPath, WARREN, ROOT };
  return spawnSync('bash', ['-c', `${SHELL_FUNCTIONS}\n${line}`], { env, encoding: 'utf8' });
}

async function inProcess(args) {
  const printed = { stdout: '', stderr: '' };
  for (const [stream, method] of Object.entries({ stdout: 'log', stderr: 'error' })) {
    const print = (text, done?) => {
      printed[stream] += text;
      done?.();
      return true;
    };
    vi.spyOn(process[stream], 'write').mockImplementation(print);
    vi.spyOn(console, method).mockImplementation((...parts) => print(`${format(...parts)}\n`));
  }
  try {
    await program().parseAsync(args, { from: 'user' });
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

async function openWorkbench(args, open?) {
  const { url, stop } = await startWorkbench(process.cwd(), args, open);
  const { status } = await fetch(url).finally(stop);
  expect(status).toBe(200);
}
