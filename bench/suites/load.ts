import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { writeClaims } from '../inputs/claims.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import type { Suite } from '../suite.ts';
import { type Contender, warrenCommand } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';

const BASELINE = fileURLToPath(new URL('../load-baseline.js', import.meta.url));
const SPEC = fileURLToPath(new URL('../inputs/claims-spec.yaml', import.meta.url));

export const loadSuite: Suite = {
  name: 'load',
  async run(options): Promise<Row[]> {
    const folder = join(options.folder, 'load');
    await prepareInput(folder, writeClaimsAndPatients);

    const baseline = (name: string, query: string): Contender => {
      const output = `${folder}.csv`;
      return { name, command: [process.execPath, BASELINE, query, folder, output], output };
    };
    const floor = baseline("DuckDB's copy as text", 'copy');
    const byHand = baseline('hand-written SQL', 'by-hand');
    const trial = (place: string, output: string): Trial => ({
      feature: `Load into ${place}`,
      input: 'Claims, and 50,000 patients',
      warren: warrenCommand(['run', SPEC, '--source', folder], output),
      against: [[floor], [byHand]],
    });
    const trials = [trial('a folder', `${folder}-cdm`), trial('.duckdb', `${folder}.duckdb`)];
    return timeTrials(trials, options.runs);
  },
};

async function writeClaimsAndPatients(folder: string): Promise<void> {
  writeClaims(folder);
  const [claims, patients] = ['claims.csv', 'patients.csv'].map((name) =>
    quoteLiteral(join(folder, name)),
  );
  await withDuckDb((db) =>
    db.run(`copy (select distinct patient_id, sex from ${claims} order by 1) to ${patients}`),
  );
}
