import { Command } from 'commander';
import { counted } from '../../host/counted.ts';
import {
  CONNECTION_SETTINGS,
  DISCLOSURE_KEYS,
  SCAN_KEYS,
  type ScanKey,
  type ScanValues,
} from '../../host/scan/catalogue.ts';
import { rowCountNote } from '../../host/scan/row-count-note.ts';
import type { ScanOutcome } from '../../host/scan/scan-source.ts';
import { printable } from '../../host/terminal-text.ts';
import { progressDisplay } from '../scan-progress.ts';
import { givenSettings, optionFor } from '../setting-options.ts';

interface Options {
  readonly ini?: string;
  readonly out?: string;
  readonly resume?: boolean;
}

export function scanCommand(): Command {
  const command = new Command('scan')
    .description('profile a source and write ScanReport.xlsx')
    .argument('[source]', 'a file, a folder of files, or a database URL')
    .option('--out <file>', 'where to write the report (default: ScanReport.xlsx)')
    .option('--ini <file>', "settings in WhiteRabbit's format, which flags override")
    .option('--resume', "keep the tables that a database's unfinished scan has done");
  for (const key of SCAN_KEYS) command.addOption(optionFor(key).helpGroup(headingOf(key)));

  return command.action(async (source: string | undefined, options: Options) => {
    const { ini, out, resume = false } = options;
    const { gatherSettings } = await import('../../host/scan/gather-settings.ts');
    const settings = givenSettings(command, SCAN_KEYS);
    const { values, warnings } = await gatherSettings({ source, ini, out, settings });
    for (const warning of warnings) console.error(printable(warning));
    await scan(values, resume);
  });
}

function headingOf(key: ScanKey): string {
  if (key in CONNECTION_SETTINGS) return 'Reaching a database:';
  if (key === 'MIN_CELL_COUNT' || DISCLOSURE_KEYS.includes(key)) return 'Disclosure:';
  return 'Reading and profiling:';
}

async function scan(values: ScanValues, isResumed: boolean): Promise<void> {
  const { scanSource } = await import('../../host/scan/scan-source.ts');
  const display = progressDisplay(process.stderr);
  const outcome = await scanSource(values, display.show, { isResumed }).finally(display.clear);
  for (const line of [...outcome.warnings, ...outcome.failures]) console.error(printable(line));
  if (isResumed) console.error(`Kept ${counted(outcome.resumed, 'table')} of the earlier scan.`);
  if (outcome.isResumable) console.error('Add --resume to scan only the tables that failed.');
  console.log(summary(outcome));
  if (outcome.failures.length > 0) process.exitCode = 1;
}

function summary({ report, path, earlierKeptAs, failures }: ScanOutcome): string {
  const fields = report.tables.flatMap((table) => table.fields);
  const rows = report.tables.reduce((sum, table) => sum + (table.rows ?? 0), 0);
  const withheld = fields.filter(({ disclosure }) => disclosure?.decision === 'withheld').length;
  const tables = counted(report.tables.length - failures.length, 'table');
  return [
    `Scanned ${tables}: ${counted(rows, 'row')}, ${counted(fields.length, 'field')}.`,
    failures.length > 0 && `${counted(failures.length, 'table')} failed.`,
    withheld > 0 &&
      `Withheld ${counted(withheld, 'field')}. The Disclosure sheet says which, and why.`,
    rowCountNote(report),
    earlierKeptAs && `Kept the earlier report as ${earlierKeptAs}`,
    `Wrote ${path}`,
  ]
    .filter(Boolean)
    .join('\n');
}
