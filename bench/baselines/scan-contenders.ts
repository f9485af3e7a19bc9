import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Contender, warrenCommand } from '../time-processes.ts';

const BASELINE = fileURLToPath(new URL('./scan.js', import.meta.url));

export function bareRead(folder: string, name = 'a bare read'): Contender {
  return { name, command: [process.execPath, BASELINE, 'floor', folder] };
}

export function summarize(folder: string): Contender {
  return {
    name: "DuckDB's `SUMMARIZE`",
    command: [process.execPath, BASELINE, 'summarize', folder],
  };
}

/** All rows, with the default disclosure rules. */
export function warrenScan(folder: string, ...flags: string[]): Contender {
  return warrenCommand(['scan', folder, '--rows-per-table', '-1', ...flags], `${folder}.xlsx`);
}

export function warrenScanWithStatistics(folder: string): Contender {
  return warrenScan(folder, '--calculate-numeric-stats', 'yes');
}

/** The same job as Warren's defaults ask for, as far as WhiteRabbit's settings reach. */
export function whiteRabbitScan(launcher: string, folder: string): Contender {
  const iniFile = `${folder}.ini`;
  const settings = [
    `WORKING_FOLDER = ${folder}`,
    'DATA_TYPE = Delimited text files',
    'DELIMITER = ,',
    'TABLES_TO_SCAN = *',
    'SCAN_FIELD_VALUES = yes',
    'MIN_CELL_COUNT = 25',
    'MAX_DISTINCT_VALUES = 1000',
    'ROWS_PER_TABLE = -1',
    'CALCULATE_NUMERIC_STATS = no',
    'NUMERIC_STATS_SAMPLER_SIZE = 500',
  ];
  writeFileSync(iniFile, `${settings.join('\n')}\n`);
  const output = join(folder, 'ScanReport.xlsx');
  return { name: 'WhiteRabbit', command: [launcher, '-ini', iniFile], output };
}
