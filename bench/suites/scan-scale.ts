import { warrenScan, warrenScanWithStatistics } from '../baselines/scan-contenders.ts';
import { type InputName, scanInput } from '../inputs/scan-inputs.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import type { Contender } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';

const MOST_TIMES_AS_LONG = 13;
const PEAK_BYTES = 2e9;

export const scanScaleSuites: Suite[] = [
  scaleSuite('scan-scale', 'claims', 'claims-20m'),
  scaleSuite('scan-scale-unique', 'unique-2m', 'unique-20m'),
];

function scaleSuite(name: string, smallInput: InputName, largeInput: InputName): Suite {
  return {
    name,
    async run(options): Promise<Row[]> {
      const small = await scanInput(smallInput, options);
      const large = await scanInput(largeInput, options);
      const trial = (feature: string, scan: (folder: string) => Contender): Trial => ({
        feature,
        input: large.title,
        warren: scan(large.folder),
        against: [[{ ...scan(small.folder), name: 'a tenth of the rows' }, MOST_TIMES_AS_LONG]],
        target: { peakBytes: PEAK_BYTES },
      });
      const trials = [
        trial('Scan', warrenScan),
        trial('Scan with statistics', warrenScanWithStatistics),
      ];
      return timeTrials(trials, options.runs);
    },
  };
}
