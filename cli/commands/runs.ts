import { Command } from 'commander';
import { Failure } from '../../host/failure.ts';
import { givenSettings, optionFor } from '../setting-options.ts';
import { wholeNumber } from '../whole-number.ts';

interface Options {
  readonly last?: number;
  readonly json?: boolean;
}

export function runsCommand(): Command {
  return new Command('runs')
    .description('show the latest runs into a target, and what each did to its tables')
    .argument('<destination>', 'the folder, .duckdb file or database URL that was loaded')
    .option('--last <number>', 'how many runs to show (default: 20)', wholeNumber(1, 99_999))
    .option('--json', 'print them as JSON, newest first')
    .addOption(optionFor('TLS_CA_FILE'))
    .addOption(optionFor('ALLOW_UNENCRYPTED'))
    .action(async (out: string, { last, json }: Options, command: Command) => {
      const { readRuns } = await import('../../host/run/read-runs.ts');
      const { runsText } = await import('../../host/run/runs-text.ts');
      const read = givenSettings(command, ['TLS_CA_FILE', 'ALLOW_UNENCRYPTED']);
      const runs = await readRuns({ out, read, limit: last });
      if (runs.length === 0) {
        throw new Failure('No run is recorded there. Give what `warren run` had as --out.');
      }
      console.log(json ? JSON.stringify({ runs }, null, 2) : runsText(runs));
    });
}
