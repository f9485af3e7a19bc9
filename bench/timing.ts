import { median } from 'es-toolkit/math';

export interface Run {
  readonly seconds: number;
  /** Known for a process where GNU time is installed. */
  readonly peakBytes?: number;
}

/** Of several runs: the median time, the slowest, and the highest peak. */
export interface Timing extends Run {
  readonly slowest: number;
  readonly runs: number;
}

export function timingOf(runs: readonly Run[]): Timing {
  const times = runs.map((run) => run.seconds);
  const peaks = runs.flatMap((run) => run.peakBytes ?? []);
  return {
    seconds: median(times),
    runs: runs.length,
    slowest: Math.max(...times),
    peakBytes: peaks.length > 0 ? Math.max(...peaks) : undefined,
  };
}

export function timingOfMilliseconds(times: readonly number[]): Timing {
  return timingOf(times.map((time) => ({ seconds: time / 1000 })));
}
