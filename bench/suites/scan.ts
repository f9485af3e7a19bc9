import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { writeClaims } from '../inputs/claims.ts';
import { writeMany } from '../inputs/many.ts';
import { writeWide } from '../inputs/wide.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import { type BenchOptions, notRun, type Suite } from '../suite.ts';
import { type Trial, timeTrials } from '../time-trials.ts';
import { duckDbBaseline, warrenScan, whiteRabbitScan } from './scan-contenders.ts';

interface ScanInput {
  readonly name: string;
  readonly title: string;
  readonly write: (folder: string) => void;
  /** The target, as a multiple of a bare read. */
  readonly floors?: number;
  readonly peakBytes?: number;
}

const INPUTS: readonly ScanInput[] = [
  { name: 'claims', title: 'Claims', write: writeClaims, floors: 2.2, peakBytes: 1e9 },
  { name: 'many', title: '200 small files', write: writeMany },
  { name: 'wide', title: '2,000 columns', write: writeWide },
];

export const scanSuites: Suite[] = [
  ...INPUTS.map(
    (input): Suite => ({ name: input.name, run: (options) => timeScans(input, options) }),
  ),
  { name: 'synthea', run: timeSynthea },
];

async function timeSynthea(options: BenchOptions): Promise<Row[]> {
  const original = options.publicData && join(options.publicData, 'synthea/dbt-27/csv');
  if (!original || !existsSync(original)) {
    return notRun('set WARREN_TEST_DATA to the folder that holds synthea/dbt-27/csv.');
  }
  // WhiteRabbit writes its report beside the files, so they are scanned in a copy.
  const write = (folder: string): void => cpSync(original, folder, { recursive: true });
  return timeScans({ name: 'synthea', title: "Synthea's 18 files", write }, options);
}

async function timeScans(input: ScanInput, options: BenchOptions): Promise<Row[]> {
  const folder = join(options.folder, input.name);
  await prepareInput(folder, input.write);

  const floor = duckDbBaseline('a bare read', 'floor', folder);
  const peers = options.whiteRabbit ? [whiteRabbitScan(options.whiteRabbit, folder)] : [];
  const trials: Trial[] = [
    {
      feature: 'Scan',
      input: input.title,
      warren: warrenScan(folder),
      against: [[floor, input.floors], ...peers.map((peer) => [peer] as const)],
      target: { peakBytes: input.peakBytes },
    },
    {
      feature: 'Scan with statistics',
      input: input.title,
      warren: warrenScan(folder, '--calculate-numeric-stats', 'yes'),
      against: [[duckDbBaseline("DuckDB's `SUMMARIZE`", 'summarize', folder)]],
    },
  ];
  return timeTrials(trials, options.runs);
}
