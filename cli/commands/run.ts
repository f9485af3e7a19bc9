import { Command } from 'commander';
import { counted } from '../../host/counted.ts';
import { Failure } from '../../host/failure.ts';
import { optionFor } from './scan.ts';

interface Options {
  readonly source: string;
  readonly out: string;
  readonly force?: boolean;
  readonly allowEmpty?: boolean;
  readonly json?: boolean;
  readonly delimiter?: string;
  readonly encoding?: string;
  readonly hasHeader?: string | true;
}

export function runCommand(): Command {
  return new Command('run')
    .description('load a source into a target as the spec says, and account for every row')
    .argument('<spec>', 'a spec file')
    .requiredOption('--source <source>', 'a folder of delimited files, or one file')
    .requiredOption('--out <destination>', 'a folder for CSV files, or a .duckdb file')
    .addOption(optionFor('DELIMITER'))
    .addOption(optionFor('ENCODING'))
    .addOption(optionFor('HAS_HEADER'))
    .option('--force', 'replace tables in the target that Warren did not load')
    .option('--allow-empty', 'write the load although a table lost all its rows')
    .option('--json', 'print the ledger as JSON')
    .action(async (path: string, { json, delimiter, encoding, hasHeader, ...options }: Options) => {
      const { openSpec } = await import('../../host/spec/open-spec.ts');
      const { runLoad } = await import('../../host/run/run-load.ts');
      const { ledgerText } = await import('../../host/run/ledger-text.ts');
      const { printable } = await import('../../host/report/terminal-text.ts');

      const header = hasHeader === true ? 'yes' : hasHeader;
      const read = { DELIMITER: delimiter, ENCODING: encoding, HAS_HEADER: header };
      const request = { project: await openSpec(path), read, ...options };
      const { ledger, warnings, refusal } = await runLoad(request, ({ step, done, total }) =>
        console.error(printable(`[${done + 1}/${total}] ${step}`)),
      );
      for (const warning of warnings) console.error(printable(`warning: ${warning}`));
      console.log(json ? JSON.stringify({ ledger }, null, 2) : ledgerText(ledger));
      if (refusal) throw new Failure(refusal);

      const rejected = ledger.reduce((sum, entry) => sum + entry.rejected, 0);
      if (rejected > 0) {
        console.error(
          `warning: ${counted(rejected, 'row')} rejected, and kept in _warren's rejects.`,
        );
      }
      console.error(`Loaded into ${options.out}`);
    });
}
