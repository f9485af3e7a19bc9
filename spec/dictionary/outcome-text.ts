import { counted } from '../counted.ts';
import type { DictionaryOutcome } from './apply-dictionary.ts';

const MOST_NAMED = 8;

export function importedText({ descriptions, labels }: DictionaryOutcome): string {
  return `Imported ${counted(descriptions, 'description')} and ${counted(labels, 'code label')}.`;
}

/** Empty where everything matched. */
export function unmatchedText({ unmatched }: DictionaryOutcome): string {
  if (unmatched.length === 0) return '';
  const more = unmatched.length > MOST_NAMED ? ` and ${unmatched.length - MOST_NAMED} more` : '';
  return `The source has no ${unmatched.slice(0, MOST_NAMED).join(', ')}${more}.`;
}
