import { DEVICE_IN_WINDOWS } from '../file-name.ts';
import { uniqueNames } from '../unique-names.ts';

/** Of the chapters that are not a target table's. Rabbit-in-a-Hat has the first two pages too. */
export const ANCHORS = {
  overview: 'index',
  sources: 'source_appendix',
  stars: 'stars',
  generated: 'generated_tables',
  relations: 'relations',
  unmapped: 'not_mapped',
  problems: 'open_problems',
} as const;

/** Word's bookmarks hold 40 characters. */
const LONGEST = 34;
const TAKEN_BY_OTHERS = /^(source_appendix|readme$|[^a-z]|$)/i;

/** Gives each table an anchor that serves as a file's name, in a URL and as a bookmark. */
export function tableAnchors(): (table: string) => string {
  const unique = uniqueNames(Object.values(ANCHORS));
  return (table) => {
    const word = table.replace(/\W+/g, '_');
    const isUnfit = TAKEN_BY_OTHERS.test(word) || DEVICE_IN_WINDOWS.test(word);
    return unique((isUnfit ? `table_${word}` : word).slice(0, LONGEST));
  };
}
