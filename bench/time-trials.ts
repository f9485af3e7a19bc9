import type { Baseline, Row, Target } from './row.ts';
import type { BenchOptions, Suite } from './suite.ts';
import { type Contender, succeeded, timeProcesses } from './time-processes.ts';

/** A row of the table that is still to be timed, on the command line. */
export interface Trial {
  readonly feature: string;
  readonly input: string;
  readonly warren: Contender;
  /** Floors and peers, each with the target for the ratio if there is one. */
  readonly against?: readonly (readonly [baseline: Contender, atMost?: number])[];
  readonly target?: Target;
}

/** All processes take turns. One that several trials share runs once in a round. */
export function timeTrials(trials: readonly Trial[], rounds: number): Row[] {
  const contenders = trials.flatMap(({ warren, against = [] }) => [
    ...against.map(([baseline]) => baseline),
    warren,
  ]);
  const timings = timeProcesses(contenders, rounds);

  function baselineOf(contender: Contender, atMost: number | undefined): Baseline {
    const { name } = contender;
    const timing = timings.get(contender);
    if (!(timing instanceof Error)) return { name, timing, atMost };
    console.error(`${name} failed: ${timing.message}`);
    return { name, atMost };
  }

  return trials.map(({ warren, against = [], ...row }) => ({
    ...row,
    via: 'command line',
    timing: succeeded(timings, warren),
    against: against.map(([contender, atMost]) => baselineOf(contender, atMost)),
  }));
}

/** A suite that is only its trials. */
export function trialSuite(
  name: string,
  trialsOf: (options: BenchOptions) => Promise<Trial[]> | Trial[],
): Suite {
  return { name, run: async (options) => timeTrials(await trialsOf(options), options.runs) };
}
