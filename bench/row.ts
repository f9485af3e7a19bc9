import type { Timing } from './timing.ts';

/** One line of the benchmark's table, with a further line for each further baseline. */
export interface Row {
  readonly feature: string;
  readonly input: string;
  readonly via: 'command line' | 'workbench';
  readonly timing: Timing;
  readonly against?: readonly Baseline[];
  readonly target?: Target;
}

/** A floor or a peer. */
export interface Baseline {
  readonly name: string;
  /** Left out where a peer could not do the job. */
  readonly timing?: Timing;
  /** The target for Warren's time as a multiple of this one, which holds on any machine. */
  readonly atMost?: number;
}

/** Upper limits, for the median time, the slowest time and memory. */
export interface Target {
  readonly seconds?: number;
  readonly slowest?: number;
  readonly peakBytes?: number;
}
