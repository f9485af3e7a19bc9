import { Command } from 'commander';
import type { SqlOptions } from '../../host/generate/format.ts';
import { FORMATS } from '../../host/generate/formats.ts';
import { printable } from '../../host/terminal-text.ts';
import { parameterOption } from '../parameter-option.ts';

interface Options extends SqlOptions {
  readonly format: string;
  readonly out: string;
  readonly parameter?: SqlOptions['parameters'];
  readonly force?: boolean;
}

const MOST_FILES_LISTED = 20;

export function generateCommand(): Command {
  return new Command('generate')
    .description('write the documents, the test framework or the SQL of a spec')
    .argument('<spec>', 'a spec file')
    .requiredOption('--format <format>', Object.keys(FORMATS).join(', '))
    .requiredOption('--out <path>', 'the file or folder to write')
    .option('--dialect <dialect>', 'the database that SQL is for (default: duckdb)')
    .option(
      '--source-schema <schema>',
      "where SQL finds the source (default: the session's schema)",
    )
    .option('--vocabulary-schema <schema>', 'where it finds the vocabulary')
    .option('--target-schema <schema>', 'where it puts the tables')
    .option('--without <names...>', 'optional tables and fields that the source lacks')
    .option('--max-rejects <limit>', 'as for `warren run`: above it, the SQL replaces nothing')
    .addOption(parameterOption())
    .option('--force', 'replace files that exist')
    .action(async (path: string, options: Options) => {
      const { openSpec } = await import('../../host/spec/open-spec.ts');
      const { generate } = await import('../../host/generate/generate.ts');
      const { files, start, warnings } = await generate({
        project: await openSpec(path),
        ...options,
        parameters: options.parameter,
      });
      for (const warning of warnings) console.error(printable(`warning: ${warning}`));
      const lines =
        files.length <= MOST_FILES_LISTED
          ? files.map((file) => `Wrote ${file}`)
          : [`Wrote ${files.length} files. Open ${start}`];
      for (const line of lines) console.log(printable(line));
    });
}
