import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findLayout } from '../../engines/delimited/layout.ts';
import { dataFile } from '../../engines/files/list-files.ts';
import { warrenScan } from '../baselines/scan-contenders.ts';
import { scanInput } from '../inputs/scan-inputs.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import { notRun, type Suite } from '../suite.ts';
import type { Contender } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';

const NUMBERS = ['provider_id', 'quantity', 'amount'];

export const sasSuite: Suite = {
  name: 'sas',
  async run(options): Promise<Row[]> {
    if (spawnSync('readstat', ['-v']).error) return notRun('install readstat.');
    const { folder: claims } = await scanInput('claims', options);
    const folder = join(options.folder, 'sas');
    await prepareInput(folder, (unfinished) => convert(join(claims, 'claims.csv'), unfinished));

    const output = `${folder}.csv`;
    const floor: Contender = {
      name: '`readstat` to CSV',
      command: ['readstat', join(folder, 'claims.sas7bdat'), output],
      output,
    };
    const trial: Trial = {
      feature: 'Scan',
      input: 'Claims as a SAS file',
      warren: warrenScan(folder),
      against: [[floor, 1]],
      target: { peakBytes: 1e9 },
    };
    return timeTrials([trial], options.runs);
  },
};

/** By way of Stata's format, since readstat 1.1.8 crashes when it goes straight from CSV to SAS. */
async function convert(csv: string, folder: string): Promise<void> {
  const { fields } = await findLayout(dataFile(csv), {});
  const variables = fields.map((name) => ({
    name,
    type: NUMBERS.includes(name) ? 'NUMERIC' : 'STRING',
  }));
  const metadata = join(folder, 'claims.json');
  const stata = join(folder, 'claims.dta');
  writeFileSync(metadata, JSON.stringify({ type: 'STATA', variables }));
  execFileSync('readstat', [csv, metadata, stata]);
  execFileSync('readstat', [stata, join(folder, 'claims.sas7bdat')]);
  for (const path of [metadata, stata]) rmSync(path);
}
