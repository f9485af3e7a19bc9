import { clamp } from 'es-toolkit/math';
import memoize from 'memoize';
import { lexicon, type Sense } from '../lexicon/lexicon.ts';

const ENDINGS = ['s', 'es', 'en', 'e', 'n', 'er', 'ed', 'ing', 'd', 'r', 'a', 'i', 'et'];
const SHORTEST_STEM = 4;

/** The word as listed, or in the plural, or with the `s` that joins a compound. */
export function lookUp(word: string): readonly Sense[] | undefined {
  const words = lexicon();
  const listed = words.get(word);
  if (listed || word.length < SHORTEST_STEM) return listed;
  if (word.endsWith('ies')) return words.get(`${word.slice(0, -3)}y`);
  for (const ending of ENDINGS) {
    if (!word.endsWith(ending)) continue;
    const stem = word.slice(0, -ending.length);
    const senses = (stem.length >= SHORTEST_STEM || ending === 's') && words.get(stem);
    if (senses) return senses;
  }
  return undefined;
}

/** By first letter, since a table needs few of the lists. */
const shortFormsOf = memoize(listShortForms);

/** A word that was cut short (`diagn`) or lost its vowels (`dschrgd`). */
export function lookUpShortened(word: string): readonly Sense[] | undefined {
  return shortFormsOf(word.charAt(0)).get(word);
}

function listShortForms(letter: string): Map<string, readonly Sense[]> {
  const forms = new Map<string, readonly Sense[]>();
  for (const [word, senses] of lexicon()) {
    if (word[0] !== letter) continue;
    // `birthdate` begins as `birth` does, and would lend it a date.
    if (word.length < 5 || senses.some((sense) => sense.length > 1)) continue;
    const consonants = word[0] + word.slice(1).replace(/[aeiou]/g, '');
    for (const whole of [word, consonants, consonants.replace(/(.)\1/g, '$1')]) {
      const shortest = clamp(whole.length, 3, SHORTEST_STEM);
      for (let length = shortest; length <= whole.length; length++) {
        const form = whole.slice(0, length);
        if (!forms.has(form)) forms.set(form, senses);
      }
    }
  }
  return forms;
}
