import { Command } from 'commander';

export function dictionaryCommand(): Command {
  return new Command('dictionary')
    .description('import descriptions and code labels into a spec')
    .argument('<spec>', 'the spec to change')
    .argument('<dictionary>', 'a CSV file with the columns table, field, description, code, label')
    .option('--force', 'replace descriptions and labels that the spec has already')
    .action(async (spec: string, dictionary: string, { force = false }: { force?: boolean }) => {
      const { importDictionary } = await import('../../host/dictionary/import-dictionary.ts');
      const { summary, warnings } = await importDictionary(spec, dictionary, force);
      for (const warning of warnings) console.error(warning);
      console.log(summary);
    });
}
