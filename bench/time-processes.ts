import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { WARREN } from '../test/warren.ts';
import { type Run, type Timing, timingOf } from './timing.ts';

export interface Contender {
  readonly name: string;
  readonly command: readonly [program: string, ...args: string[]];
  /** The file or folder that a run must write. It is removed around each run, so that all start alike. */
  readonly output?: string;
  /** The exit status that it must end with, if not 0. */
  readonly status?: number;
  /** Runs before each run, and is not timed. */
  readonly before?: () => void;
}

// Node cannot ask for a child's peak memory. Homebrew installs GNU time as gtime.
const GNU_TIME = ['time', 'gtime'].find((name) => spawnSync(name, ['--version']).status === 0);
const USAGE_LABEL = 'kibibytes-user-system=';

/** The built command. An `output` becomes its `--out`. */
export function warrenCommand(args: readonly string[], output?: string): Contender {
  const out = output === undefined ? [] : ['--out', output];
  return {
    name: `warren ${args[0]}`,
    command: [process.execPath, WARREN, ...args, ...out],
    output,
  };
}

/**
 * Times whole processes, from launch to exit. The contenders take turns, so that a slow spell of
 * the machine falls on all alike. One that fails gets an Error and no further turn.
 */
export function timeProcesses(
  contenders: readonly Contender[],
  rounds: number,
): Map<Contender, Timing | Error> {
  const results = new Map<Contender, Timing | Error>();
  const runs = new Map<Contender, Run[]>(contenders.map((contender) => [contender, []]));
  for (let round = 1; round <= rounds; round++) {
    for (const [contender, ownRuns] of runs) {
      if (results.get(contender) instanceof Error) continue;
      const run = runOnce(contender);
      if (run instanceof Error) results.set(contender, run);
      else {
        ownRuns.push(run);
        results.set(contender, timingOf(ownRuns));
      }
    }
  }
  return results;
}

/** For a process that must succeed, and has no other to take turns with. */
export function timeProcess(contender: Contender, rounds: number): Timing {
  return succeeded(timeProcesses([contender], rounds), contender);
}

export function succeeded(
  timings: ReadonlyMap<Contender, Timing | Error>,
  contender: Contender,
): Timing {
  const timing = timings.get(contender);
  if (timing && !(timing instanceof Error)) return timing;
  throw new Error(`${contender.command.join(' ')} failed.`, { cause: timing });
}

function runOnce(contender: Contender): Run | Error {
  const { name, command, output, before } = contender;
  const [program, ...args] = GNU_TIME
    ? [GNU_TIME, '-f', `${USAGE_LABEL}%M %U %S`, ...command]
    : command;
  if (output) rmSync(output, { force: true, recursive: true });
  before?.();
  const start = performance.now();
  const { status, stderr, error } = spawnSync(program, args, {
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  const seconds = (performance.now() - start) / 1000;
  const outputIsMissing = output !== undefined && !existsSync(output);
  if (output) rmSync(output, { force: true, recursive: true });

  if (error) return error;
  const [messages, usage] = stderr.split(USAGE_LABEL);
  if (status !== (contender.status ?? 0)) return new Error(`exit status ${status}\n${messages}`);
  if (outputIsMissing) return new Error(`wrote no ${output}\n${messages}`);
  if (usage === undefined) return { seconds };

  const [kibibytes = 0, user = 0, system = 0] = usage.split(' ').map(Number);
  console.error(`${name}: ${seconds.toFixed(2)} s, ${(user + system).toFixed(2)} s of processor`);
  return { seconds, peakBytes: kibibytes * 1024 };
}
