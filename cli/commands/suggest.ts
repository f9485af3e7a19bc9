import { Command } from 'commander';
import type { SuggestRequest } from '../../host/suggest/suggest-project.ts';
import { onIndexing } from '../on-indexing.ts';
import { openWithReport } from '../open-with-report.ts';

export function suggestCommand(): Command {
  return new Command('suggest')
    .description('suggest table mappings, arrows and rules from the names and the profile')
    .argument('<spec>', 'a spec, such as spec.yaml')
    .option('--apply', 'add the confident ones to the spec; without it, nothing is written')
    .option('--unfinished', 'with --apply, also add likely mappings that cannot run yet')
    .option('--vocabulary <download>', 'an Athena download, to recognise codes by')
    .option('--json', 'print JSON, with up to five candidates for each table and field')
    .action(async (path: string, { json, ...request }: SuggestRequest & { json?: boolean }) => {
      const { suggestForFile } = await import('../../host/suggest/suggest-project.ts');
      const text = await import('../../host/suggest/suggestions-text.ts');
      const project = await openWithReport(path);
      const suggestions = await suggestForFile(project, { ...request, onIndexing });
      if (json) console.log(text.suggestionsJson(suggestions));
      else if (request.apply) console.log(text.appliedText(suggestions, path));
      else console.log(text.suggestionsText(suggestions));
    });
}
