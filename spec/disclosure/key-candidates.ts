import { anyOf, isUnnamed, nameWords } from '../profile/name-words.ts';
import { withoutExtension } from '../profile/table-name.ts';
import { isIdLike } from './identifiers/by-content.ts';
import { namesThing } from './identifiers/by-name.ts';
import type { IdentifierKind } from './identifiers/identifier.ts';
import { KEY, NUMBER, PARENT_RECORD, PERSON, RELATIVE, STAFF } from './identifiers/vocabulary.ts';
import { type Candidate, candidates, type TableSketch } from './table-sketch.ts';
import { sexAmong } from './unnamed-ids/sex-field.ts';
import { leadsWithNumbers, type Suspect, suspectsAmong } from './unnamed-ids/suspects.ts';

const ID = `(?:${KEY}|${NUMBER}|reference)`;
export const OWN_KEY = new RegExp(`^${KEY}$`);
export const PARENT_KEY = new RegExp(`\\b(${PARENT_RECORD}) ?(?:${KEY}|${NUMBER})?$`);
const SOMEONE_ELSE = `(?:${RELATIVE}|${STAFF}|subscriber|insured)`;
const OTHER_PERSON = new RegExp(`\\b${SOMEONE_ELSE}`);
/**
 * Only a whole last word says what is listed: `documents` and `nurse_notes` are a patient's. So are
 * `contacts`, be they visits or relatives.
 */
export const OF_OTHER_PEOPLE = new RegExp(`\\b(?!contact)${SOMEONE_ELSE}s?(?: ?(?:${ID}|code))?$`);
const MAIN_PERSON = new RegExp(`^${anyOf('person patient pat usubj subject')} ?${ID}?$`);
/** Such as `member_id_suffix`, or `patient_identifier_id`, which numbers identifiers. */
const BESIDE_THE_NUMBER = new RegExp(`\\b${KEY} (?:${KEY}|suffix|prefix|seq\\w*|version)$`);
const TABLE_OF_PEOPLE = new RegExp(`\\b(?:${PERSON}|people|demographic)s?$`);
const ENDS_IN_KEY = new RegExp(`\\b${KEY}$`);
const ENDS_IN_ID = new RegExp(`(?:\\b${ID}|\\w{3}(?:id|num|nr))$`);
/** In research data these number the participants, but elsewhere a study or a row. */
const OFTEN_PERSON = new RegExp(
  `^${anyOf('study trial record case screening random\\w*')} ?${ID}$`,
);
const ONE_PER_PERSON: readonly IdentifierKind[] = ['national id', 'email address'];

const MOST_SURVEYED = 12;

/**
 * The fields to count through the whole table before a key is chosen. First rows cannot tell a
 * person's id from a row's, nor an empty field from one that starts late.
 */
export function fieldsToSurvey(table: TableSketch): number[] {
  const numbers = personNumbers(table);
  if (numbers[0]?.examples.length) return [];
  const fields = [...numbers, ...candidates(table).filter(mayBeId)].map(({ field }) => field);
  return [...new Set(fields)].slice(0, MOST_SURVEYED);
}

/** The fields that are not named as ids, but may number the people of a table that names none. */
export function suspects(table: TableSketch): Suspect[] {
  if (personNumbers(table)[0]?.examples.length) return [];
  const others = candidates(table).filter((it) => !mayBeId(it));
  return suspectsAmong(others, table.firstRows, sexAmong(candidates(table)) !== undefined);
}

/** The number of the table's own people. A field that is blank would count no one. */
export function personNumber(table: TableSketch): Candidate | undefined {
  return personNumbers(table).find((it) => isFilled(table, it));
}

/** Something that each person has one of, or else the number of a relative. */
export function personStandIn(table: TableSketch): Candidate | undefined {
  const fields = candidates(table).filter((it) => isFilled(table, it));
  const own = fields.filter(({ words }) => !OTHER_PERSON.test(words));
  return (
    own.find(({ identifier }) => identifier && ONE_PER_PERSON.includes(identifier.kind)) ??
    own.find(({ identifier }) => identifier?.kind === 'personal name' && !identifier.isGuess) ??
    fields.find(({ identifier }) => identifier?.kind === 'person number')
  );
}

/** Any of these may be a person's. */
export function idsOfUnknownMeaning(table: TableSketch): Candidate[] {
  return candidates(table).filter((it) => mayBeId(it) && isFilled(table, it));
}

/** Whether the name is one that a person's number has, or that of one of their records. */
export function namesPersonOrRecord(field: Candidate): boolean {
  return isParentKey(field) || OWN_KEY.test(field.words) || OFTEN_PERSON.test(field.words);
}

/** Such as a visit's or an order's number, which other tables may have too. */
export function isParentKey({ words, identifier, examples }: Candidate): boolean {
  return identifier?.kind === 'record number' && PARENT_KEY.test(words) && examples.length > 0;
}

/** Whether the name is an id's, of whatever it may be. */
export function isNamedLikeId({ words }: Candidate): boolean {
  return ENDS_IN_ID.test(words) || PARENT_KEY.test(words);
}

export function isTableOf(pattern: RegExp, table: string): boolean {
  return pattern.test(nameWords(withoutExtension(table)));
}

/** The likeliest first. */
function personNumbers(table: TableSketch): Candidate[] {
  const numbers = candidates(table).filter(
    ({ identifier }) => identifier?.kind === 'person number',
  );
  const named = numbers.filter(
    ({ words }) => !OWN_KEY.test(words) && !BESIDE_THE_NUMBER.test(words),
  );
  return [
    ...named.filter(({ words }) => MAIN_PERSON.test(words)),
    ...named.filter(({ words }) => !OTHER_PERSON.test(words)),
    ...numbers.filter(({ words }) => OWN_KEY.test(words) && isTableOf(TABLE_OF_PEOPLE, table.name)),
    ...named.filter(({ words }) => /subscriber|insured/.test(words)),
  ];
}

function mayBeId(field: Candidate): boolean {
  const { identifier, words, examples, name } = field;
  // A person has one birth date, so there are at least as many people as dates.
  if (identifier?.kind === 'birth date') return !OTHER_PERSON.test(words);
  if (identifier && identifier.kind !== 'record number' && !OWN_KEY.test(words)) return false;
  if (isParentKey(field) || OFTEN_PERSON.test(words)) return true;
  if (examples.length === 0 || !examples.every((value) => /^\S*\d\S*$/.test(value))) return false;
  if (isIdLike(field) || leadsWithNumbers(field)) return true;
  if (isUnnamed(name)) return field.field === 0 && examples.every((value) => /^\w+$/.test(value));
  // A number of one or two digits counts something, as `line_no` does.
  const isLong = examples.some((value) => value.length > 2);
  return (ENDS_IN_KEY.test(words) || (ENDS_IN_ID.test(words) && isLong)) && !namesThing(field);
}

function isFilled({ survey }: TableSketch, { field, examples }: Candidate): boolean {
  return examples.length > 0 || (survey?.distinct.get(field) ?? 0) > 0;
}
