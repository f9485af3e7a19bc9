import { KEY, NUMBER, PERSON } from '../disclosure/identifiers/vocabulary.ts';
import { anyOf, nameWords } from '../profile/name-words.ts';
import { withoutExtension } from '../profile/table-name.ts';
import { remembered } from '../remembered.ts';

const MARK = `(?:${KEY}|${NUMBER}|code|cd)`;
// Without a space only `id` and `key` count, or `piano` would be the number of a pia.
const MARKED = new RegExp(`^(?:${MARK}|(.+) ${MARK}|(?:id|fk) (.+)|(.{3,}?)(?:id|key))$`);
const NOT_AN_ID = /(?:paid|valid|void|fluid|acid|[oa]id|lipid|covid)$/;
const TABLE_PREFIX = new RegExp(
  `^(?:${anyOf('tbl tb t d dim fact stg src raw ref lk lu vw v')} )+`,
);
const OF_PEOPLE = new RegExp(`^(?:${PERSON}|people|demographic)$`);

/** What a field's name says of it as a key. */
export interface KeyName {
  /** `patientid` for `Patient_ID`, however that is spelled. */
  readonly whole: string;
  /** `patient` for `Patient_ID` and for `PATIENT`, and empty for `Id`. */
  readonly subject: string;
  /** Whether the name has a word such as `id`, `no` or `code`. */
  readonly isMarked: boolean;
}

export const keyName = remembered((field): KeyName => {
  const words = nameWords(field);
  const match = NOT_AN_ID.test(words) ? null : MARKED.exec(words);
  const subject = match ? (match[1] ?? match[2] ?? match[3] ?? '') : words;
  return { whole: words.replaceAll(' ', ''), subject: singular(subject), isMarked: match !== null };
});

/** What one row is of: `patient` for `dbo.tblPatients` and for `patients.csv`. */
export const rowName = remembered((table): string => {
  const bare = withoutExtension(table);
  const words = nameWords(bare.slice(bare.lastIndexOf('.') + 1));
  return singular(words.replace(TABLE_PREFIX, ''));
});

export function isWordForPerson(subject: string): boolean {
  return OF_PEOPLE.test(subject);
}

/** Equal for a word and its plural, which is all that matters: `diagnosis` comes out as `diagnos`. */
function singular(words: string): string {
  return words
    .replaceAll(' ', '')
    .replace(/ies$/, 'y')
    .replace(/(?<=s|x|ch)(?:es|is|e)$/, '')
    .replace(/(?<=.{2}[^su])s$/, '');
}
