import { Command } from 'commander';
import { Failure } from '../../host/failure.ts';
import type { LoadOutcome } from '../../host/run/run-load.ts';
import type { ScanKey } from '../../host/scan/catalogue.ts';
import { printable } from '../../host/terminal-text.ts';
import { parameterOption } from '../parameter-option.ts';
import { givenSettings, optionFor, TLS_KEYS } from '../setting-options.ts';

interface Options {
  readonly source: string;
  readonly out: string;
  readonly vocabulary?: string;
  readonly maxRejects?: string;
  readonly parameter?: Readonly<Record<string, string>>;
  readonly force?: boolean;
  readonly full?: boolean;
  readonly rebuild?: boolean;
  readonly allowEmpty?: boolean;
  readonly unmapped?: string;
  readonly json?: boolean;
}

const READING: readonly ScanKey[] = [
  'DATA_TYPE',
  'DELIMITER',
  'ENCODING',
  'HAS_HEADER',
  ...TLS_KEYS,
];

export function runCommand(): Command {
  const command = new Command('run')
    .description('load a source into a target as the spec says, and account for every row')
    .argument('<spec>', 'a spec file')
    .requiredOption(
      '--source <source>',
      "a file, a folder, a database or HTTP URL, or a scan's ini file",
    )
    .requiredOption(
      '--out <destination>',
      'a folder for CSV files, a .duckdb file, or a database URL',
    )
    .option('--vocabulary <source>', 'an Athena download (folder or zip), or a database URL')
    .option(
      '--max-rejects <limit>',
      'the most that a mapping may reject, in % or rows (default: 5%)',
    )
    .addOption(parameterOption())
    .option('--force', 'replace tables in the target that Warren did not load')
    .option('--full', 'compare every row of incremental mappings, whatever its stamp')
    .option('--rebuild', 'load the kept tables anew, which loses their history')
    .option('--allow-empty', 'write the load although a table lost all its rows')
    .option('--unmapped <file>', 'write the codes that got no concept to a CSV file for Usagi')
    .option('--json', 'print the ledger as JSON');
  for (const key of READING) command.addOption(optionFor(key));

  return command.action(async (path: string, given: Options) => {
    const { json, parameter, unmapped: usagiPath, ...options } = given;
    const { openSpec } = await import('../../host/spec/open-spec.ts');
    const { runLoad } = await import('../../host/run/run-load.ts');
    const { requireExportable, exportUnmapped } = await import('../../host/run/export-unmapped.ts');

    if (usagiPath) await requireExportable(usagiPath);

    const request = {
      ...options,
      parameters: parameter,
      project: await openSpec(path),
      read: givenSettings(command, READING),
    };
    const outcome = await runLoad(request, ({ step, done, total }) =>
      console.error(printable(`[${done + 1}/${total}] ${step}`)),
    );
    await printOutcome(outcome, json);
    if (usagiPath) await exportUnmapped(usagiPath, outcome.usagiFile);
    if (outcome.refusal) throw new Failure(outcome.refusal);
    console.error(`Loaded into ${outcome.out}`);
  });
}

async function printOutcome(outcome: LoadOutcome, asJson = false): Promise<void> {
  const { outcomeText } = await import('../../host/run/outcome-text.ts');
  const { ledger, changes, unmapped, checks, notes, warnings, rejects } = outcome;
  for (const note of notes) console.error(printable(`note: ${note}`));
  for (const warning of warnings) console.error(printable(`warning: ${warning}`));
  console.log(
    asJson ? JSON.stringify({ ledger, changes, unmapped, checks }, null, 2) : outcomeText(outcome),
  );
  if (rejects) console.error(printable(`warning: ${rejects}`));
}
