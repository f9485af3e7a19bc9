export const WORD_END = '[\\s,:[\\]{}"]';

/** A value that has no quotes or brackets. Python writes NaN and Infinity, although JSON has neither. */
export const WORD = `(?:-?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d+)?|true|false|null|NaN|-?Infinity)(?=${WORD_END})`;

export function textOfWord(word: string): string | null {
  return word === 'null' ? null : word;
}
