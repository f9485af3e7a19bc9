import { ExpressionError } from '../../../spec/expression/syntax.ts';
import {
  AGGREGATES,
  NEIGHBOURS,
  RANKS,
  type SummaryName,
} from '../../../spec/relations/resolve/pipeline.ts';
import { splitCall } from '../../../spec/relations/resolve/read-summary.ts';
import type { Text } from '../document-model.ts';

/** The words before the value and after it. */
const WORDS: Readonly<Record<SummaryName, readonly [string, string?]>> = {
  count: ['the number of rows with a value for '],
  count_distinct: ['the number of different values of '],
  sum: ['the sum of '],
  avg: ['the mean of '],
  min: ['the lowest '],
  max: ['the highest '],
  row_number: ['the row’s number'],
  rank: ['the row’s rank'],
  dense_rank: ['the row’s rank without gaps'],
  lag: ['', ' earlier'],
  lead: ['', ' later'],
  first: ['the first '],
  last: ['the last '],
};

/** An aggregate or a window value in plain words. Undefined for any other expression. */
export function summaryPhrase(
  text: string,
  phrase: (expression: string) => Text,
): Text | undefined {
  try {
    const { of, args } = splitCall(text, [...AGGREGATES, ...RANKS, ...NEIGHBOURS]);
    const [value, distance] = args;
    const [before, after] = WORDS[of];
    if (value === undefined) return [of === 'count' ? 'the number of rows' : before];
    const rows = distance === undefined ? [' one row'] : [' ', ...phrase(distance), ' rows'];
    const isBare = phrase(value).length === 1;
    const words = isBare ? phrase(value) : ['(', ...phrase(value), ')'];
    return [before, ...words, ...(after ? [...rows, after] : [])];
  } catch (error) {
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}
