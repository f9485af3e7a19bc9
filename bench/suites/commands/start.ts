import { NODE_START } from '../../baselines/command-contenders.ts';
import type { Row } from '../../row.ts';
import type { Suite } from '../../suite.ts';
import { warrenCommand } from '../../time-processes.ts';
import { type Trial, timeTrials } from '../../time-trials.ts';

/** A run is so short that a few would be noise. */
const LAUNCHES_PER_RUN = 5;

export const startSuite: Suite = {
  name: 'start',
  async run({ runs }): Promise<Row[]> {
    const warren = warrenCommand(['--help']);
    const trial: Trial = { feature: '`--help`', input: '', warren, against: [[NODE_START, 2]] };
    return timeTrials([trial], runs * LAUNCHES_PER_RUN);
  },
};
