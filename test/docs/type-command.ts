import { spawnSync } from 'node:child_process';
import { format } from 'node:util';
import { parse } from 'shell-quote';
import { expect, vi } from 'vitest';
import { runCommandLine } from '../../cli/run-command-line.ts';
import { startWorkbench } from '../start-workbench.ts';
import { WARREN } from '../warren.ts';
import { ROOT } from './pages.ts';

/** They read files that only the built package has. */
const NEEDS_BUILD = ['example', 'licences'];

// Nothing goes to a registry, and a loop that breaks off fails.
const SHELL_FUNCTIONS = `
  warren() { "$NODE" "$WARREN" "$@"; }
  npx() { [ "$1" = tsx ] && "$NODE" --import "$ROOT/node_modules/tsx/dist/loader.mjs" "\${@:2}"; }
  npm() { echo 'List it in run-elsewhere.ts.'; return 1; }
  break() { exit 1; }`;

/** The words of a command line, without its comment. */
export const wordsOf = (line) => parse(line).filter((word) => !word.comment);

/** Runs a line in the current folder. `warren` runs in this process where it can, which is quicker. */
export async function typeCommand(line: string) {
  const [program, first, ...rest] = wordsOf(line);
  const done = { status: 0, stdout: '', stderr: '' };
  if (program === 'cd') process.chdir(first);
  else if (program === 'export') vi.stubEnv(...first.split('='));
  else if (program !== 'warren' || NEEDS_BUILD.includes(first)) return inShell(line);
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
    const print = (text) => {
      printed[stream] += text;
      return true;
    };
    vi.spyOn(process[stream], 'write').mockImplementation(print);
    vi.spyOn(console, method).mockImplementation((...parts) => print(`${format(...parts)}\n`));
  }
  try {
    const status = (await runCommandLine(args)) ?? 0;
    return { status, ...printed };
  } finally {
    vi.restoreAllMocks();
    process.exitCode = undefined;
  }
}

async function openWorkbench(args) {
  const { url, stop } = await startWorkbench(process.cwd(), args);
  const { status } = await fetch(url).finally(stop);
  expect(status).toBe(200);
}
