import { nameWords } from '../../profile/name-words.ts';
import { remembered } from '../../remembered.ts';
import { lexicon, type Sense } from '../lexicon/lexicon.ts';
import type { Meaning } from '../lexicon/meanings.ts';
import { lookUp, lookUpShortened } from './look-up.ts';
import { splitWord } from './split-word.ts';

export interface Word {
  readonly text: string;
  /** None for a word that the lexicon lacks. */
  readonly senses: readonly Sense[];
  /** Below 1 where the word was cut out of a longer one, or guessed from a short form. */
  readonly certainty: number;
  /** For a word that is not in the name, but follows from other evidence: that evidence. */
  readonly because?: string;
}

/** A name or a description, as far as it is understood. */
export interface Reading {
  readonly words: readonly Word[];
  /** Of all senses of all words. */
  readonly meanings: ReadonlySet<Meaning>;
}

const DIGITS: readonly Meaning[] = ['filler', 'one', 'two'];
/** What these mean at the end of a name, as in `measured_at` and `signed_by`. */
const LAST_WORDS = new Map<string, Meaning>([
  ['at', 'date'],
  ['on', 'date'],
  ['by', 'provider'],
]);
const LONGEST_PHRASE = 4;
const LONGEST_TEXT = 120;
/** Letters that have no accent to strip. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  æ: 'ae',
  œ: 'oe',
  ł: 'l',
  ı: 'i',
};

/** `joined` is the name without letter case, accents and separators. */
type Name = Reading & { readonly joined: string };

export const readName = remembered((name: string): Name => {
  const words = wordsIn(name.slice(0, LONGEST_TEXT));
  return { ...readingOf(words), joined: words.map(({ text }) => text).join('') };
});

export function readingOf(words: readonly Word[]): Reading {
  return { words, meanings: new Set(words.flatMap(({ senses }) => senses.flat())) };
}

/** Whether it was taken for a short form, and so may be no word at all. */
export function isGuessed({ certainty }: Word): boolean {
  return certainty < 0.9;
}

export function hasAny({ meanings }: Reading, wanted: readonly Meaning[]): boolean {
  return wanted.some((meaning) => meanings.has(meaning));
}

function wordsIn(name: string): Word[] {
  const plain = nameWords(name).replace(/[øæœłı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  const parts = plain.match(/\d+|[^\d ]+/g) ?? [];
  const words: Word[] = [];
  for (let at = 0; at < parts.length; ) {
    let length = Math.min(LONGEST_PHRASE, parts.length - at);
    const joined = (): string => parts.slice(at, at + length).join('');
    while (length > 1 && !lexicon().has(joined())) length--;
    words.push(...readToken(joined()));
    at += length;
  }
  const last = words.at(-1);
  const meaning = last && words.length > 1 && LAST_WORDS.get(last.text);
  return meaning ? words.with(-1, { ...last, senses: [[meaning]] }) : words;
}

const readToken = remembered((text: string): readonly Word[] => {
  if (/^\d+$/.test(text)) {
    const meaning = DIGITS[Number(text)] ?? 'filler';
    return [{ text, senses: [[meaning]], certainty: 1 }];
  }
  const senses = lookUp(text);
  if (senses) return [{ text, senses, certainty: 1 }];

  const pieces = splitWord(text);
  const isWhole = pieces.every((piece) => piece.length > 1 && lookUp(piece));
  const isPlausible = isWhole && text.length > 2.5 * pieces.length;
  if (!isPlausible && lookUpShortened(text)) return [guess(text)];
  return pieces.map((piece) => {
    const known = piece.length > 1 && lookUp(piece);
    return known ? { text: piece, senses: known, certainty: isWhole ? 1 : 0.9 } : guess(piece);
  });
});

function guess(text: string): Word {
  return { text, senses: lookUpShortened(text) ?? [], certainty: 0.85 };
}
