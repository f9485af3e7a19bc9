import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { WARREN } from './warren.ts';

export const HALT = join(import.meta.dirname, 'halt.cjs');

/** Runs the command up to the point that the pattern matches, as halt.cjs says, and holds it there. */
export async function haltedAt(point: string, args: string[], { cwd, env = process.env } = {}) {
  const child = spawn(process.execPath, ['-r', HALT, WARREN, ...args], {
    cwd,
    env: { ...env, HALT_AT: point },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const closed = once(child, 'close');
  async function kill() {
    child.kill('SIGKILL');
    await closed;
  }
  onTestFinished(kill);

  const [said] = await Promise.race([once(child.stdout, 'data'), closed]);
  expect(String(said), `The command never came to ${point}`).toBe('halted');
  return { kill };
}
