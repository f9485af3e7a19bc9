import { Command } from 'commander';
import { textTable } from '../../host/terminal-text.ts';

export function licencesCommand(): Command {
  return new Command('licences')
    .alias('licenses')
    .description("list Warren's dependencies with their licences")
    .option('--json', 'print the list as JSON')
    .action(async ({ json }: { readonly json?: boolean }) => {
      const { listDependencies } = await import('../../host/licences/list-dependencies.ts');
      const dependencies = listDependencies();
      if (json) return console.log(JSON.stringify({ dependencies }, null, 2));

      const rows = dependencies.map((each) => [each.name, each.version, each.part, each.licence]);
      const table = textTable([['Package', 'Version', 'Part', 'Licence'], ...rows]);
      const notices = new Set(dependencies.flatMap((each) => each.notices));
      console.log([...table, '', 'Their notices are in:', ...notices].join('\n'));
    });
}
