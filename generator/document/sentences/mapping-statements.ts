import { incrementalSentence } from '../../../spec/incremental/incremental-sentence.ts';
import { presetSentence } from '../../../spec/relations/step-sentence.ts';
import { ONE_ROW } from '../../../spec/relations/table-names.ts';
import { listed } from '../../../spec/sentence.ts';
import type { Text } from '../document-model.ts';
import type { Feed } from '../mapped-tables.ts';
import { name, prose, quiet, strong } from '../text.ts';
import { inWords } from './in-words.ts';
import { filterSentence, keySentence } from './rule-sentences.ts';
import { stepStatements } from './step-statements.ts';

/** What is said of a table mapping as a whole: the analyst's words, and then what the load does. */
export function mappingStatements(feed: Feed): Text[] {
  const { mapping, input, source, preset, isSourceMissing } = feed;
  const incremental =
    mapping.incremental && incrementalSentence(mapping.incremental, feed.incremental?.deleted);
  return [
    ...(isSourceMissing ? [[quiet('The source has no table of this name.')]] : []),
    ...prose(mapping.logic, strong('Logic')),
    ...prose(mapping.comment, strong('Comment')),
    ...(mapping.from === ONE_ROW ? [['It reads no table, and loads a single row.']] : []),
    ...(preset ? [[strong('Preset: '), ...inWords(presetSentence(preset))]] : []),
    ...stepStatements(mapping.steps ?? [], input),
    ...(mapping.where ? [[strong('Filter: '), ...filterSentence(mapping.where, source)]] : []),
    ...(mapping.key.length > 0
      ? [[strong('Key: '), ...keySentence(mapping.key, source, !!feed.bridge)]]
      : []),
    ...(incremental ? [[strong('Incremental: '), ...inWords(incremental, source)]] : []),
    ...routingSentences(feed).map((sentence) => [strong('Routing: '), ...sentence]),
  ];
}

function routingSentences({ route, routes, fallback, fallbackOf }: Feed): Text[] {
  if (route) {
    const sources = listed(fallbackOf.map((source) => [name(source)]));
    const others = [', and those of ', ...sources, ' whose domain has no table'];
    const domain = ['It gets the rows of the domain ', name(route.domain)];
    return [[...domain, ...(fallbackOf.length > 0 ? others : []), '.']];
  }
  if (!routes) return [];
  return [
    [
      'Each row goes to the table of its domain. ',
      'Where there is no such table, it ',
      ...(fallback ? ['goes to ', name(fallback), '.'] : ['is rejected.']),
    ],
  ];
}
