import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { WARREN } from '../../test/warren.ts';
import { writeClaims } from '../inputs/claims.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Suite } from '../suite.ts';
import { type Contender, timeProcesses } from '../time-processes.ts';
import { timingTable } from '../timing-table.ts';

const BASELINE = fileURLToPath(new URL('../load-baseline.js', import.meta.url));
const SPEC = fileURLToPath(new URL('../inputs/claims-spec.yaml', import.meta.url));

export const loadSuite: Suite = {
  name: 'load',
  title: 'Loading the claims file: 2 million rows, 50,000 patients',
  async run(options): Promise<string> {
    const folder = join(options.folder, 'load');
    await prepareInput(folder, writeClaimsAndPatients);

    const baseline = (name: string, query: string): Contender => {
      const output = `${folder}.csv`;
      return { name, command: [process.execPath, BASELINE, query, folder, output], output };
    };
    const warren = (name: string, output: string): Contender => ({
      name,
      command: [process.execPath, WARREN, 'run', SPEC, '--source', folder, '--out', output],
      output,
    });
    const floor = baseline('The floor: DuckDB copies the file as text', 'copy');
    const contenders = [
      floor,
      baseline('The same rows from plain SQL, with no check, ledger or key map', 'by-hand'),
      warren('Warren, into a folder', `${folder}-cdm`),
      warren('Warren, into a .duckdb file', `${folder}.duckdb`),
    ];
    console.error('Timing load');
    return timingTable(timeProcesses(contenders, options.runs), floor, new Map());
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
