import { Command, InvalidArgumentError } from 'commander';
import { counted } from '../../host/counted.ts';
import type { FakeRequest } from '../../host/fake/make-fake-data.ts';
import { optionFor } from './scan.ts';

const MOST = 1_000_000_000;

export function fakeCommand(): Command {
  return new Command('fake')
    .description('make up a data set that is like the one a scan report describes')
    .argument('<report>', 'a ScanReport.xlsx, from Warren or from WhiteRabbit')
    .requiredOption('--out <destination>', 'a folder for delimited files, or a database URL')
    .option(
      '--rows <number>',
      'rows in each table (default: as in the report, up to 10,000)',
      wholeNumber,
    )
    .option('--seed <number>', 'the same seed gives the same data (default: 1)', wholeNumber)
    .option('--uniform', 'draw each listed value equally often, not by its frequency')
    .addOption(optionFor('DATABASE_NAME'))
    .addOption(optionFor('TLS_CA_FILE'))
    .addOption(optionFor('ALLOW_UNENCRYPTED'))
    .action(async (report: string, options: Omit<FakeRequest, 'report'>) => {
      const { makeFakeData } = await import('../../host/fake/make-fake-data.ts');
      const { printable } = await import('../../host/report/terminal-text.ts');
      const { out, tables } = await makeFakeData({ report, ...options });
      for (const { name, rows } of tables)
        console.log(printable(`${name}: ${counted(rows, 'row')}`));
      console.error(`Wrote ${counted(tables.length, 'table')} of fake data to ${out}`);
    });
}

function wholeNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MOST) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 0 to 1000000000, in digits alone.');
}
