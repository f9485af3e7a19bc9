import { distance } from 'fastest-levenshtein';
import { type Meaning, SHARE_LEFT } from '../lexicon/meanings.ts';
import type { Reading, Word } from '../reading/read-name.ts';

/** A name, and what its table is about: `id` in `patients` says as much as `patient_id`. */
export interface Phrase {
  readonly reading: Reading;
  readonly subjects: readonly Meaning[];
}

const SYNONYM = 0.9;
const LENT = 0.8;
const RELATED = 0.6;
/** Meanings that one model has where another has the next. */
const KIN: readonly (readonly Meaning[])[] = [
  ['date', 'time'],
  ['site', 'ward'],
  ['start', 'admission'],
  ['end', 'discharge'],
  ['visit', 'admission', 'episode', 'claim'],
  ['name', 'text', 'title'],
  ['money', 'charge', 'paid'],
  ['race', 'ethnicity'],
  ['lab', 'observation'],
  ['quantity', 'count'],
];
const KIN_OF = new Map(
  KIN.flat().map((meaning) => [meaning, KIN.filter((kin) => kin.includes(meaning)).flat()]),
);
const KEYS: readonly Meaning[] = ['id', 'number', 'code'];

/** From 0 to 1: the share of both names' words that the other name has too, in any spelling. */
export function similarity(a: Phrase, b: Phrase): number {
  let shared = 0;
  let lent = 0;
  let total = 0;
  for (const [own, other] of [
    [a, b],
    [b, a],
  ] as const) {
    for (const word of own.reading.words) {
      const weight = weightOf(word);
      const found = foundIn(word, other.reading);
      const isLent = found === 0 && word.senses[0]?.some((it) => other.subjects.includes(it));
      shared += weight * found;
      if (isLent) lent += weight * LENT;
      // What only the type or the values say cannot be missed in a name.
      if (found > 0 || word.text !== '') total += weight;
    }
  }
  return shared === 0 ? 0 : (shared + lent) / total;
}

/** A word counts for as much as it changes what a name means. */
function weightOf({ senses: [sense] }: Word): number {
  if (!sense) return 0.8;
  if (sense[0] === 'one' || sense[0] === 'two') return 0.3;
  return sense.reduce((sum, meaning) => sum + 1.05 - SHARE_LEFT[meaning], 0);
}

function foundIn(word: Word, other: Reading): number {
  let best = 0;
  for (const { text } of other.words) best = Math.max(best, spellingMatch(word.text, text));
  for (const sense of word.senses) {
    if (sense[0] === 'other' || sense[0] === 'filler') continue;
    const found = sense.filter((meaning) => other.meanings.has(meaning)).length / sense.length;
    // Weight and height are both measured, but are no synonyms.
    const isBroad = sense[0] === 'analyte' || sense[0] === 'social' || sense[0] === 'personal';
    const isKey =
      sense.some((it) => KEYS.includes(it)) && KEYS.some((it) => other.meanings.has(it));
    const isKin = sense.some((it) => KIN_OF.get(it)?.some((kin) => other.meanings.has(kin)));
    best = Math.max(best, found * (isBroad ? 0.5 : SYNONYM), isKin ? RELATED : 0, isKey ? 0.5 : 0);
  }
  return best;
}

function spellingMatch(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  if (a === b) return shorter > 0 ? 1 : 0;
  if (shorter < 3 || a[0] !== b[0]) return 0;
  if (a.startsWith(b) || b.startsWith(a)) return shorter > 3 ? 0.85 : 0.6;
  return shorter > 4 && distance(a, b) <= shorter / 4 ? 0.8 : 0;
}
