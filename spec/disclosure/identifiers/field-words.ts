import { anyOf, nameWords } from '../../profile/name-words.ts';
import {
  ABOUT,
  DESCRIPTION,
  KEY,
  MEASURE,
  NUMBER,
  OTHER_RECORD,
  PARENT_RECORD,
  PERSON,
  RELATIVE,
  STAFF,
  THING,
} from './vocabulary.ts';

const OTHER_WORD = anyOf(
  'of at by on in to is has per from and first last middle given full new old other main extra',
  'start stop end begin onset created updated modified recorded issued effective active primary',
  'birth born dob death deceased age year month day week hour duration datetime timestamp',
  'address street line zip postal postcode home work phone email telecom mrn ssn prefix suffix',
  'marital height weight size min max low high range rate score dosage discharge admit',
  'data meta metadata info detail list entries people page index url link tag text comment',
  'content resource reference coding extension component string boolean integer decimal error',
  'request response summary overview cover sheet export extract readme lookup dictionary field',
  'column variable demographic history',
);
const WORDS = [
  ABOUT,
  DESCRIPTION,
  KEY,
  MEASURE,
  NUMBER,
  OTHER_RECORD,
  OTHER_WORD,
  PARENT_RECORD,
  PERSON,
  RELATIVE,
  STAFF,
  THING,
];
// Without the patterns that take any letters, which would let a name through.
const FIELD_WORD = new RegExp(
  `^(?:(?:${WORDS.join('|').replace(/\\w[*+]/g, '')})(?:s|es)?|\\d{1,2}|\\p{L})$`,
  'u',
);

/** Whether a name has only the words that any table may have, and so tells of no one. */
export function isOfFieldWords(name: string): boolean {
  const words = nameWords(name).split(' ');
  return words.every((word) => FIELD_WORD.test(word)) && words.filter(isInitial).length < 2;
}

function isInitial(word: string): boolean {
  return word.length === 1 || /^\d/.test(word);
}
