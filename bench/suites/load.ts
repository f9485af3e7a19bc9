import { linkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { byHand, PEAK_BYTES, warrenLoad } from '../baselines/load-contenders.ts';
import { scanInput } from '../inputs/scan-inputs.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import { type Trial, timeTrials } from '../time-trials.ts';

const SCRIPT = fileURLToPath(new URL('../inputs/claims-by-hand.sql', import.meta.url));
export const CLAIMS_SPEC = fileURLToPath(new URL('../inputs/claims-spec.yaml', import.meta.url));

export const LOCAL_PLACES = { 'a folder': '', '.duckdb': '.duckdb' };

export const loadSuite: Suite = {
  name: 'load',
  async run({ folder, runs }): Promise<Row[]> {
    const source = await claimsAndPatients(folder);
    const floor = byHand({ script: SCRIPT, source });
    const trials = Object.entries(LOCAL_PLACES).map(
      ([place, ending]): Trial => ({
        feature: `Load into ${place}`,
        input: 'Claims, and 50,000 patients',
        warren: warrenLoad({ spec: CLAIMS_SPEC, source }, ending),
        against: [[floor]],
        target: { peakBytes: PEAK_BYTES },
      }),
    );
    return timeTrials(trials, runs);
  },
};

/** The claims file that the scan's suites read, and a file of its patients. */
export async function claimsAndPatients(home: string, size: '' | '-20m' = ''): Promise<string> {
  const { folder: claims } = await scanInput(`claims${size}`, { folder: home });
  const folder = join(home, `load${size}`);
  await prepareInput(folder, (into) => {
    const [file, patients] = [join(into, 'claims.csv'), join(into, 'patients.csv')];
    linkSync(join(claims, 'claims.csv'), file);
    return withDuckDb((db) =>
      db.run(`copy (select distinct patient_id, sex from ${quoteLiteral(file)} order by 1)
        to ${quoteLiteral(patients)}`),
    );
  });
  return folder;
}
