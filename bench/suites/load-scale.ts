import { loadInto, PEAK_BYTES, warrenLoad } from '../baselines/load-contenders.ts';
import { postgresqlForLoads } from '../load-servers.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import type { Contender } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';
import { CLAIMS_SPEC, claimsAndPatients, LOCAL_PLACES } from './load.ts';

/** For ten times the rows. */
const MOST_TIMES = 13;

export const loadScaleSuite: Suite = {
  name: 'load-scale',
  async run({ folder, runs }): Promise<Row[]> {
    const small = await claimsAndPatients(folder);
    const large = await claimsAndPatients(folder, '-20m');
    const trial = (place: string, load: (source: string) => Contender): Trial => ({
      feature: `Load into ${place}`,
      input: '20 million claims, 3.2 GB',
      warren: load(large),
      against: [[{ ...load(small), name: 'a tenth of the rows' }, MOST_TIMES]],
      target: { peakBytes: PEAK_BYTES },
    });
    const local = Object.entries(LOCAL_PLACES).map(([place, ending]) =>
      trial(place, (source) => warrenLoad({ spec: CLAIMS_SPEC, source }, ending)),
    );
    const rows = timeTrials(local, runs);

    const server = await postgresqlForLoads();
    try {
      const sent = trial(server.name, (source) => loadInto(server, CLAIMS_SPEC, source));
      return [...rows, ...timeTrials([sent], runs)];
    } finally {
      await server.stop();
    }
  },
};
