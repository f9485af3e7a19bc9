import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeClaims } from '../inputs/claims.ts';
import { writeMany } from '../inputs/many.ts';
import { writeWide } from '../inputs/wide.ts';
import { prepareInput } from '../prepare-input.ts';
import type { BenchOptions, Suite } from '../suite.ts';
import { timeProcesses } from '../time-processes.ts';
import { type Target, timingTable } from '../timing-table.ts';
import { duckDbBaseline, warrenScan, whiteRabbitScan } from './scan-contenders.ts';

export const scanSuites: Suite[] = [
  {
    name: 'claims',
    title: 'Scanning a claims file: 2 million rows, 16 columns',
    run: (options) => timeScans('claims', writeClaims, options, { floors: 3, peakBytes: 1e9 }),
  },
  {
    name: 'synthea',
    title: "Scanning Synthea's 18 small files",
    run: timeSynthea,
  },
  {
    name: 'many',
    title: 'Scanning 200 small files',
    run: (options) => timeScans('many', writeMany, options),
  },
  {
    name: 'wide',
    title: 'Scanning a file of 2,000 columns and 3,000 rows',
    run: (options) => timeScans('wide', writeWide, options),
  },
];

async function timeSynthea(options: BenchOptions): Promise<string> {
  const original = options.publicData && join(options.publicData, 'synthea/dbt-27/csv');
  if (!original || !existsSync(original)) {
    return 'Not run: set WARREN_TEST_DATA to the folder that holds synthea/dbt-27/csv.';
  }
  // WhiteRabbit writes its report beside the files, so they are scanned in a copy.
  const copy = (folder: string): void => cpSync(original, folder, { recursive: true });
  return timeScans('synthea', copy, options, { floors: 1 });
}

async function timeScans(
  input: string,
  writeInput: (folder: string) => void,
  options: BenchOptions,
  target?: Target,
): Promise<string> {
  const claims = join(options.folder, 'claims');
  const folder = join(options.folder, input);
  await prepareInput(claims, writeClaims);
  await prepareInput(folder, writeInput);

  // Every suite times the floor again, so that its ratios come from the same spell of the machine.
  const floor = duckDbBaseline('The floor: a bare read of the claims file', 'floor', claims);
  const warren = warrenScan('Warren', folder);
  const contenders = [
    floor,
    ...(folder === claims ? [] : [duckDbBaseline('A bare read of this input', 'floor', folder)]),
    duckDbBaseline('DuckDB `SUMMARIZE`', 'summarize', folder),
    warren,
    warrenScan('Warren, with statistics', folder, '--calculate-numeric-stats', 'yes'),
    ...(options.whiteRabbit ? [whiteRabbitScan(options.whiteRabbit, folder)] : []),
  ];
  console.error(`Timing ${input}`);
  const timings = timeProcesses(contenders, options.runs);
  for (const [{ name }, timing] of timings) {
    if (!(timing instanceof Error)) continue;
    console.error(`${name} failed: ${timing.message}`);
    process.exitCode = 1;
  }
  return timingTable(timings, floor, new Map(target && [[warren, target]]));
}
