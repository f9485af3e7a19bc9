import { Command } from 'commander';
import { onIndexing } from '../on-indexing.ts';
import { wholeNumber } from '../whole-number.ts';

interface Options {
  readonly vocabulary?: string;
  readonly domain?: string;
  readonly limit: number;
  readonly json?: boolean;
}

export function conceptsCommand(): Command {
  return new Command('concepts')
    .description('find OMOP concepts by name, id or code')
    .argument('[words...]', 'words of the name, in any order; or an id or a code')
    .option(
      '--vocabulary <download>',
      'an Athena download (folder or zip) to search, instead of the built-in concepts',
    )
    .option('--domain <name>', 'only this domain, such as Condition')
    .option('--limit <count>', 'the most concepts to print', wholeNumber(1, 99_999), 25)
    .option('--json', 'print JSON')
    .action(async (words: string[], { vocabulary, domain, limit, json }: Options) => {
      const { findConcepts } = await import('../../host/concepts/find-concepts.ts');
      const { conceptsText } = await import('../../host/concepts/concepts-text.ts');
      const found = await findConcepts(
        { text: words.join(' '), domains: domain ? [domain] : [], vocabulary, limit: limit + 1 },
        onIndexing,
      );
      const concepts = found.slice(0, limit);
      if (json) console.log(JSON.stringify({ concepts }, null, 2));
      else if (concepts.length > 0) console.log(conceptsText(concepts));

      if (found.length > limit) console.error('More concepts match. Add words, or raise --limit.');
      if (found.length > 0) return;
      const remedy = vocabulary
        ? 'Try fewer words.'
        : 'Add --vocabulary to search an Athena download.';
      console.error(`No concept matches. ${remedy}`);
    });
}
