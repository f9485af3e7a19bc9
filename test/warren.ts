import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const WARREN = fileURLToPath(new URL('../dist/warren.js', import.meta.url));

/** Runs the built command, as a user would. */
export function warren(args: string[], options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [WARREN, ...args], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    ...options,
  });
  return { status, stdout, stderr };
}

export function reportAsJson(path: string) {
  return JSON.parse(warren(['report', path, '--json']).stdout);
}
