import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WARREN } from './warren.ts';

/**
 * Runs the built command beside the test, and no longer than the test.
 * `ended` gives its exit code, or the signal that ended it, as `status`.
 */
export function startWarren(args: string[], options = {}) {
  const child = spawn(process.execPath, [WARREN, ...args], options);
  onTestFinished(() => void child.kill('SIGKILL'));
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]).then(
    ([[code, signal], stderr]) => ({ status: code ?? signal, stderr }),
  );
  return { child, ended };
}
