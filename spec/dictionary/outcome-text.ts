import { counted } from '../counted.ts';
import { firstAndMore } from '../names/first-and-more.ts';
import type { DictionaryOutcome } from './apply-dictionary.ts';

const MOST_NAMED = 8;

export function importedText({ descriptions, labels }: DictionaryOutcome): string {
  return `Imported ${counted(descriptions, 'description')} and ${counted(labels, 'code label')}.`;
}

/** Empty where everything matched. */
export function unmatchedText({ unmatched }: DictionaryOutcome): string {
  if (unmatched.length === 0) return '';
  return `The source has no ${firstAndMore(unmatched, MOST_NAMED)}.`;
}
