// Usage: npx tsx examples/opensrp/generate.ts FOLDER [--families N] [--seed N] [--rounds N]
import { Command } from 'commander';
import { wholeNumber } from '../../cli/whole-number.ts';
import { writeFiles } from '../generate-files.ts';
import { generateEntities, type Size } from './generate/entities.ts';

const count = wholeNumber(0, 999_999_999);

new Command('generate.ts')
  .argument('<folder>', 'gets a file of JSON lines for each kind of entity')
  .option('--families <n>', 'each has about 3 clients and 7 events', count, 200)
  .option('--seed <n>', 'the same seed gives the same files', count, 1)
  .option('--rounds <n>', 'rounds of edits, which add newer versions', count, 0)
  .action((folder: string, size: Size) => {
    const files = Object.entries(generateEntities(size)).map(([kind, entities]) => [
      `${kind}.ndjson`,
      entities.map((entity) => `${JSON.stringify(entity)}\n`).join(''),
    ]);
    writeFiles(folder, Object.fromEntries(files));
  })
  .parse();
