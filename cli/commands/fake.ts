import { Command } from 'commander';
import { counted } from '../../host/counted.ts';
import type { FakeRequest } from '../../host/fake/make-fake-data.ts';
import { LIMITS } from '../../host/limits.ts';
import { wholeNumber } from '../whole-number.ts';
import { optionFor } from './scan.ts';

const count = wholeNumber(0, LIMITS.fakeRows.most);

export function fakeCommand(): Command {
  return new Command('fake')
    .description('make up a data set that is like the one a scan report describes')
    .argument('<report>', 'a ScanReport.xlsx, from Warren or from WhiteRabbit')
    .requiredOption('--out <destination>', 'a folder for delimited files, or a database URL')
    .option(
      '--rows <number>',
      'rows in each table (default: as in the report, up to 10,000)',
      count,
    )
    .option('--seed <number>', 'the same seed gives the same data (default: 1)', count)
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
