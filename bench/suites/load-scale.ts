import { loadInto, PEAK_BYTES, warrenLoad } from '../baselines/load-contenders.ts';
import { postgresqlForLoads } from '../load-servers.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import { type Contender, timeProcess } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';
import { CLAIMS_SPEC, claimsAndPatients, LOCAL_PLACES } from './load.ts';

/** For ten times the rows. */
const MOST_TIMES = 13;

export const loadScaleSuite: Suite = {
  name: 'load-scale',
  async run({ folder, runs }): Promise<Row[]> {
    const small = await claimsAndPatients(folder);
    const large = await claimsAndPatients(folder, '-20m');
    const trial = (feature: string, load: (source: string) => Contender): Trial => ({
      feature,
      input: '20 million claims, 3.2 GB',
      warren: load(large),
      against: [[{ ...load(small), name: 'a tenth of the rows' }, MOST_TIMES]],
      target: { peakBytes: PEAK_BYTES },
    });
    const local = Object.entries(LOCAL_PLACES).map(([place, ending]) =>
      trial(`Load into ${place}`, (source) => warrenLoad({ spec: CLAIMS_SPEC, source }, ending)),
    );
    const rows = timeTrials([...local, trial('Second load into a folder', secondLoad)], runs);

    const server = await postgresqlForLoads();
    try {
      const sent = trial(`Load into ${server.name}`, (source) =>
        loadInto(server, CLAIMS_SPEC, source),
      );
      return [...rows, ...timeTrials([sent], runs)];
    } finally {
      await server.stop();
    }
  },
};

/** It finds every key in the key map of the first. */
function secondLoad(source: string): Contender {
  const load = warrenLoad({ spec: CLAIMS_SPEC, source });
  return { ...load, before: () => timeProcess({ ...load, output: undefined }, 1) };
}
