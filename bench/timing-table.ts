import { markdownTable } from './markdown-table.ts';
import type { Contender, Timing } from './time-processes.ts';

/** Upper limits. Time is a multiple of the floor's, so that it holds on any machine. */
export interface Target {
  floors: number;
  peakBytes?: number;
}

const HEADER = ['Process', 'Time', 'Range', 'Floors', 'Peak memory', 'Target'];

export function timingTable(
  timings: ReadonlyMap<Contender, Timing | Error>,
  floor: Contender,
  targets: ReadonlyMap<Contender, Target>,
): string {
  const floorTiming = timings.get(floor);
  if (!floorTiming || floorTiming instanceof Error) {
    throw new Error('The floor could not be timed.', { cause: floorTiming });
  }
  const rows = [...timings].map(([contender, timing]) => {
    if (timing instanceof Error) return [contender.name, 'failed'];
    const floors = timing.seconds / floorTiming.seconds;
    const target = targets.get(contender);
    return [
      contender.name,
      `${timing.seconds.toFixed(2)} s`,
      `${timing.fastest.toFixed(2)}–${timing.slowest.toFixed(2)} s`,
      floors.toFixed(2),
      timing.peakBytes === undefined ? 'needs GNU time' : megabytes(timing.peakBytes),
      target ? verdict(target, floors, timing.peakBytes) : '',
    ];
  });
  return markdownTable(HEADER, rows);
}

function verdict(target: Target, floors: number, peakBytes: number | undefined): string {
  const outcome = (measured: number | undefined, limit: number): string => {
    if (measured === undefined) return 'not measured';
    return measured <= limit ? 'met' : 'missed';
  };
  const time = `${target.floors} × floor: ${outcome(floors, target.floors)}`;
  if (target.peakBytes === undefined) return time;
  return `${time}; ${megabytes(target.peakBytes)}: ${outcome(peakBytes, target.peakBytes)}`;
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6).toLocaleString('en-US')} MB`;
}
