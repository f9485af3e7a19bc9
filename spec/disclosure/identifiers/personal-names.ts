import { anyOf, nameWords } from '../../profile/name-words.ts';
import { FAMILY_NAMES, GIVEN_NAMES } from './common-names.ts';

const WRITTEN_LIKE_A_NAME = /^\p{L}[\p{L}.'’-]*\d{0,4}(?:(?:, ?| )\p{L}[\p{L}.'’-]*\d{0,4}){0,3}$/u;
const WITH_TITLE =
  /\b(?:(?:Dr|Mr|Mrs|Ms|Miss|Prof|Mme|Herr|Frau|Dhr|Mevr)\.?|(?:DR|MR|MS)\.|MRS\.?) \p{Lu}[\p{L}.]/u;

/** As in HL7 and DICOM: perhaps a number, then the family name and the given name. */
const IN_COMPONENTS = /^(?:\w*\^)??([\p{L}'’-]+)\^(\p{L}+)(?:\^.*)?$/u;

/** Places, institutions and diseases that are named after someone. */
const NAMESAKE = new RegExp(
  `\\b${anyOf(
    'hospital clinic center centre medical health university college county city island beach river',
    'park lake falls township saint st san santa fort port mount north south east west syndrome',
    'disease virus test sign score scale procedure operation protein fever stain ward unit inc ltd',
  )}\\b`,
);

/** A title with a name, or a given name or an initial with a family name, in either order. */
export function isFullName(written: string): boolean {
  const value = written.replace(IN_COMPONENTS, '$1, $2');
  if (WITH_TITLE.test(value)) return true;
  const words = wordsOfName(value);
  if (words.length < 2) return false;
  const [first = '', second = ''] = words;
  if (words.length === 2 && first.length === 1) return FAMILY_NAMES.has(second);
  const given = words[value.includes(',') ? 1 : 0] ?? '';
  if (!GIVEN_NAMES.has(given)) return false;
  return words.some((word) => FAMILY_NAMES.has(word)) || !/(^| )\p{Ll}{4}/u.test(value);
}

/** Too weak a sign for one value, since towns and products have such names too. */
export function hasCommonName(value: string): boolean {
  return wordsOfName(value).some((word) => GIVEN_NAMES.has(word) || FAMILY_NAMES.has(word));
}

function wordsOfName(value: string): string[] {
  if (value.length > 60 || !WRITTEN_LIKE_A_NAME.test(value)) return [];
  const words = nameWords(value.replace(/['’\d]/g, '').toLowerCase());
  return NAMESAKE.test(words) ? [] : words.split(' ');
}
