import type { SourceTable } from '../../../spec/mapping/spec.ts';
import type { Sentence } from '../../../spec/sentence.ts';
import type { Text } from '../document-model.ts';
import { name } from '../text.ts';
import { expressionPhrase } from './expression-phrase.ts';
import { summaryPhrase } from './summary-phrase.ts';

/** The sentence with its expressions spelled out. `table` has the fields that those read. */
export function inWords(sentence: Sentence, table?: SourceTable): Text {
  const phrase = (expression: string): Text => expressionPhrase(expression, table);
  return sentence.flatMap((part): Text => {
    if (typeof part === 'string') return [part];
    if ('name' in part) return [name(part.name)];
    return summaryPhrase(part.expression, phrase) ?? phrase(part.expression);
  });
}
