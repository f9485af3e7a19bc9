import { Command } from 'commander';
import { counted } from '../../host/counted.ts';
import type { FakeRequest } from '../../host/fake/make-fake-data.ts';
import { LIMITS } from '../../host/limits.ts';
import { printable } from '../../host/terminal-text.ts';
import { givenSettings, optionFor, TLS_KEYS } from '../setting-options.ts';
import { wholeNumber } from '../whole-number.ts';

const SETTINGS = ['DATABASE_NAME', ...TLS_KEYS] as const;
const count = wholeNumber(0, LIMITS.fakeRows.most);

export function fakeCommand(): Command {
  const command = new Command('fake')
    .description('make up a data set that is like the one a scan report describes')
    .argument('<report>', 'a ScanReport.xlsx, from Warren or from WhiteRabbit')
    .requiredOption('--out <destination>', 'a folder for delimited files, or a database URL')
    .option(
      '--rows <number>',
      'rows in each table (default: as in the report, up to 10,000)',
      count,
    )
    .option('--seed <number>', 'the same seed gives the same data (default: 1)', count)
    .option('--uniform', 'draw each listed value equally often, not by its frequency');
  for (const key of SETTINGS) command.addOption(optionFor(key));

  return command.action(async (report: string, options: Omit<FakeRequest, 'report'>) => {
    const { makeFakeData } = await import('../../host/fake/make-fake-data.ts');
    const settings = givenSettings(command, SETTINGS);
    const { out, tables } = await makeFakeData({ ...options, report, settings });
    for (const { name, rows } of tables) console.log(printable(`${name}: ${counted(rows, 'row')}`));
    console.error(`Wrote ${counted(tables.length, 'table')} of fake data to ${out}`);
  });
}
