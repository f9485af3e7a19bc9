import { spellText } from '../expression/spelling.ts';
import type { FieldProfile } from './scan-report.ts';

/** What SQL clients, R and pandas write for no value. To a load they are text like any other. */
export const NULL_WORDS: readonly string[] = ['NULL', 'NA', 'null', 'N/A', 'NaT', 'None', '\\N'];

/** An expression for the field, `spelled` as in one, in which the word is no value. */
export function withoutNullWord(spelled: string, word: string): string {
  return `nullif(${spelled}, ${spellText(word)})`;
}

/** The one that a field of dates or numbers holds. A withheld field shows only its shape. */
export function nullWordIn(profile: FieldProfile | undefined): string | undefined {
  const listed = profile?.values.find(({ value }) => NULL_WORDS.includes(value.trim()));
  const hasShapeOf = (word: string): boolean =>
    profile?.disclosure?.shapes.includes(word.replace(/[A-Z]/g, 'A')) ?? false;
  return listed?.value.trim() ?? NULL_WORDS.find(hasShapeOf);
}
