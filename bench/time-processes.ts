import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';

export interface Contender {
  name: string;
  command: [program: string, ...args: string[]];
  /** The file or folder that a run must write. It is removed around each run, so that all start alike. */
  output?: string;
}

export interface Timing {
  /** The median of the runs. */
  seconds: number;
  fastest: number;
  slowest: number;
  /** The highest of the runs; undefined where GNU time is not installed. */
  peakBytes: number | undefined;
}

interface Run {
  seconds: number;
  peakBytes: number | undefined;
}

// Node cannot ask for a child's peak memory. Homebrew installs GNU time as gtime.
const GNU_TIME = ['time', 'gtime'].find((name) => spawnSync(name, ['--version']).status === 0);
const PEAK_LABEL = 'peak-kibibytes=';

/**
 * Times whole processes, from launch to exit. The contenders take turns, so that a slow spell of
 * the machine falls on all alike. One that fails gets an Error and no further turn.
 */
export function timeProcesses(
  contenders: readonly Contender[],
  rounds: number,
): Map<Contender, Timing | Error> {
  const results = new Map<Contender, Timing | Error>();
  const entries = contenders.map((contender) => ({ contender, runs: [] as Run[] }));
  for (let round = 1; round <= rounds; round++) {
    for (const { contender, runs } of entries) {
      if (results.get(contender) instanceof Error) continue;
      const run = runOnce(contender);
      if (run instanceof Error) results.set(contender, run);
      else {
        runs.push(run);
        results.set(contender, summarise(runs));
      }
    }
  }
  return results;
}

function runOnce({ command, output }: Contender): Run | Error {
  const [program, ...args] = GNU_TIME ? [GNU_TIME, '-f', `${PEAK_LABEL}%M`, ...command] : command;
  if (output) rmSync(output, { force: true, recursive: true });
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
  const [messages, peak] = stderr.split(PEAK_LABEL);
  if (status !== 0) return new Error(`exit status ${status}\n${messages}`);
  if (outputIsMissing) return new Error(`wrote no ${output}\n${messages}`);
  return { seconds, peakBytes: peak === undefined ? undefined : Number(peak) * 1024 };
}

function summarise(runs: readonly Run[]): Timing {
  const times = runs.map((run) => run.seconds);
  const peaks = runs.flatMap((run) => run.peakBytes ?? []);
  return {
    seconds: median(times),
    fastest: Math.min(...times),
    slowest: Math.max(...times),
    peakBytes: peaks.length > 0 ? Math.max(...peaks) : undefined,
  };
}

export function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const trimmed = Math.floor((sorted.length - 1) / 2);
  const middle = sorted.slice(trimmed, sorted.length - trimmed);
  return middle.reduce((sum, number) => sum + number, 0) / middle.length;
}
