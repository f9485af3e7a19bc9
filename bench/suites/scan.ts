import { cpSync, existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  bareRead,
  summarize,
  warrenScan,
  warrenScanWithStatistics,
  whiteRabbitScan,
} from '../baselines/scan-contenders.ts';
import { type InputName, type ScanInput, scanInput } from '../inputs/scan-inputs.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import { type BenchOptions, notRun, type Suite } from '../suite.ts';
import { warrenCommand } from '../time-processes.ts';
import { type Trial, timeTrials } from '../time-trials.ts';

export const scanSuites: Suite[] = [
  { name: 'claims', run: timeClaims },
  { name: 'claims-options', run: timeOptions },
  suiteOf('shapes', 'claims-1k', 'notes', 'sparse', 'unique-2m'),
  suiteOf('wide', 'wide', 'widest'),
  suiteOf('many', 'many', 'thousands'),
  publicSuite('synthea', "Synthea's 18 files", 'synthea/dbt-27/csv'),
  { name: 'spellings', run: timeSpellings },
  suiteOf('formats', 'parquet', 'duckdb', 'json', 'excel'),
  publicSuite('access', 'A small Access file', 'access/V2007-test.accdb'),
];

async function timeClaims(options: BenchOptions): Promise<Row[]> {
  const trial = fullScan(await scanInput('claims', options), options, 2.2);
  return timeTrials([{ ...trial, target: { peakBytes: 1e9 } }], options.runs);
}

async function timeOptions(options: BenchOptions): Promise<Row[]> {
  const { title: input, folder } = await scanInput('claims', options);
  const floor = bareRead(folder);
  const trials: Trial[] = [
    {
      feature: 'Scan of the default sample',
      input,
      warren: warrenCommand(['scan', folder], `${folder}.xlsx`),
      against: [[floor]],
    },
    {
      feature: 'Scan with statistics',
      input,
      warren: warrenScanWithStatistics(folder),
      against: [[floor], [summarize(folder)]],
    },
  ];
  return timeTrials(trials, options.runs);
}

async function timeSpellings(options: BenchOptions): Promise<Row[]> {
  const trials: Trial[] = [];
  for (const name of ['claims-500k', 'semicolons', 'gzip'] as const) {
    trials.push(fullScan(await scanInput(name, options)));
  }
  // DuckDB refuses these as they are.
  const plain = bareRead(
    (await scanInput('claims-500k', options)).folder,
    'a bare read of plain CSV',
  );
  for (const name of ['windows-1252', 'irregular'] as const) {
    trials.push({ ...fullScan(await scanInput(name, options)), against: [[plain]] });
  }
  return timeTrials(trials, options.runs);
}

function suiteOf(name: string, ...inputs: readonly InputName[]): Suite {
  return {
    name,
    async run(options): Promise<Row[]> {
      const trials: Trial[] = [];
      for (const input of inputs) {
        trials.push(fullScan(await scanInput(input, options), options));
      }
      return timeTrials(trials, options.runs);
    },
  };
}

function publicSuite(name: string, title: string, path: string): Suite {
  return {
    name,
    async run(options): Promise<Row[]> {
      const original = options.publicData && join(options.publicData, path);
      if (!original || !existsSync(original)) {
        return notRun(`set WARREN_TEST_DATA to the folder that holds ${path}.`);
      }
      // WhiteRabbit writes its report beside the files, so they are scanned in a copy.
      const folder = join(options.folder, name);
      await prepareInput(folder, (to) => copyInto(original, to));
      return timeTrials([fullScan({ title, folder }, options)], options.runs);
    },
  };
}

function copyInto(original: string, folder: string): void {
  const to = statSync(original).isDirectory() ? folder : join(folder, basename(original));
  cpSync(original, to, { recursive: true });
}

/** Against a bare read and, where it is given and the files are CSV, WhiteRabbit. */
function fullScan(
  { title, folder }: ScanInput,
  { whiteRabbit }: Partial<BenchOptions> = {},
  floors?: number,
): Trial {
  const hasPeer = whiteRabbit && readdirSync(folder).some((name) => name.endsWith('.csv'));
  const peers = hasPeer ? [[whiteRabbitScan(whiteRabbit, folder)] as const] : [];
  return {
    feature: 'Scan',
    input: title,
    warren: warrenScan(folder),
    against: [[bareRead(folder), floors], ...peers],
  };
}
