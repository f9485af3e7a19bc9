import { Command } from 'commander';
import { Failure } from '../../host/failure.ts';
import { givenSettings, optionFor, TLS_KEYS } from '../setting-options.ts';
import { wholeNumber } from '../whole-number.ts';

interface Options {
  readonly last?: number;
  readonly json?: boolean;
}

export function runsCommand(): Command {
  const command = new Command('runs')
    .description('show the latest runs into a target, and what each did to its tables')
    .argument('<destination>', 'the folder, .duckdb file or database URL that was loaded')
    .option('--last <number>', 'how many runs to show (default: 20)', wholeNumber(1, 99_999))
    .option('--json', 'print them as JSON, newest first');
  for (const key of TLS_KEYS) command.addOption(optionFor(key));

  return command.action(async (out: string, { last, json }: Options) => {
    const { readRuns } = await import('../../host/run/read-runs.ts');
    const { runsText } = await import('../../host/run/runs-text.ts');
    const read = givenSettings(command, TLS_KEYS);
    const runs = await readRuns({ out, read, limit: last });
    if (runs.length === 0) {
      throw new Failure('No run is recorded there. Give what `warren run` had as --out.');
    }
    console.log(json ? JSON.stringify({ runs }, null, 2) : runsText(runs));
  });
}
