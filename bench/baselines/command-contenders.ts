import { fileURLToPath } from 'node:url';
import type { BenchOptions } from '../suite.ts';
import type { Contender } from '../time-processes.ts';
import type { Trial } from '../time-trials.ts';

type Baselines = NonNullable<Trial['against']>;

const READ_BASELINE = fileURLToPath(new URL('./read.js', import.meta.url));
const TWICE_AS_FAST = 0.5;

export const NODE_START: Contender = {
  name: "Node's start",
  command: [process.execPath, '-e', '0'],
};

/** The floor of a command that reads these specs and reports. */
export function bareReadOfFiles(...paths: string[]): Contender {
  return { name: 'a bare read', command: [process.execPath, READ_BASELINE, ...paths] };
}

/** The same job by Rabbit-in-a-Hat's own classes, where their launcher is given. */
export function rabbitInAHat(
  { rabbitInAHat: launcher }: BenchOptions,
  args: readonly [action: string, ...inputs: string[]],
  output?: string,
): Baselines {
  if (!launcher) return [];
  const command = [launcher, ...args, ...(output ? [output] : [])] as const;
  return [[{ name: 'Rabbit-in-a-Hat', command, output }, TWICE_AS_FAST]];
}
