import { isUnnamed, nameWords } from '../../profile/name-words.ts';
import { namesThing } from './by-name.ts';
import { identifierInValue } from './by-value.ts';
import { isBsn, isCardNumber, isNhsNumber, isNpi } from './check-digits.ts';
import { isOfFieldWords } from './field-words.ts';
import type { FieldEvidence, Identifier, IdentifierKind } from './identifier.ts';
import { hasCommonName } from './personal-names.ts';
import { DESCRIPTION, MEASURE } from './vocabulary.ts';

/** A sign that proves nothing in one value, but does in a share of a field's values. */
interface ContentRule {
  readonly kind: IdentifierKind;
  readonly sign: (value: string) => boolean;
  readonly share: number;
  readonly atLeast: number;
  readonly isGuess?: boolean;
}

const UUID = /^\{?[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\}?$/i;
const HASH = /^(?=.*[a-f])[\da-f]{16,}$/i;
const POSTCODE = /^(?:\d{5}-\d{4}|[1-9]\d{3} ?(?!M[GLM]|I[UE]|U[GI]|KG|CM)[A-Z]{2})$/;
// Not eight or fourteen digits that begin with a year: those are dates.
const SERIAL =
  /^(?:[A-Za-z]{1,4}(?:\d{5,}|[-_]\d{3,})|(?!(?:19|20)\d\d[01]\d(?:\d\d|\d{8})?$)\d{6,})$/;
const YEAR_FIRST = String.raw`((?:19|20)\d\d)(?:\D\d\d?\D\d\d?\D?|[01]\d[0-3]\d)`;
const BEFORE_YEAR = String.raw`\d\d?\W{1,2}\d\d?\W{1,2}|\d\d?\W?[a-z]{3,9}\W?|[a-z]{3,9} +\d\d?,? `;
const MIDNIGHT = String.raw`[ T:,] ?(?:0[0:.,]+|12[0:.,]+ ?am)(?: ?(?:Z|[+-][\d:]+))?`;
/** A date with no time but midnight. */
const DAY = new RegExp(
  String.raw`^(?:${YEAR_FIRST}|(?:${BEFORE_YEAR})((?:19|20)?\d\d))(?:${MIDNIGHT})?$`,
  'i',
);
/** A two-digit year from here on is of the last century. */
const LAST_CENTURY_FROM = 30;
const IS_MEASURE = new RegExp(`\\b${MEASURE}\\b`);
const IS_DESCRIPTION = new RegExp(`${DESCRIPTION}( \\d+)?$`);

const CHECK_DIGIT = { share: 0.9, atLeast: 4 };
const RULES: readonly ContentRule[] = [
  { kind: 'national id', sign: isNhsNumber, ...CHECK_DIGIT },
  { kind: 'national id', sign: isBsn, ...CHECK_DIGIT },
  { kind: 'staff number', sign: isNpi, ...CHECK_DIGIT },
  { kind: 'account or device number', sign: isCardNumber, ...CHECK_DIGIT },
];

/** These also fit codes, towns and the ids of things, so a field that names a thing is spared. */
const RULES_UNLESS_THING: readonly ContentRule[] = [
  { kind: 'personal name', sign: hasCommonName, share: 0.3, atLeast: 2 },
  { kind: 'full postcode', sign: (value) => POSTCODE.test(value), share: 0.8, atLeast: 2 },
  {
    kind: 'record number',
    sign: (value) => UUID.test(value) || HASH.test(value),
    share: 0.5,
    atLeast: 1,
    isGuess: true,
  },
];

export function identifierByContent(field: FieldEvidence): Identifier | undefined {
  const { examples } = field;
  if (isFreeText(field)) return { kind: 'free text', judgedBy: 'values', isGuess: true };

  const kinds = examples.map(identifierInValue).filter(Boolean);
  const [kind] = kinds;
  // With fewer, the field is of mixed content, and only those values are withheld.
  if (kind && kinds.length >= 0.8 * examples.length) return { kind, judgedBy: 'values' };
  if (mayBeBirthDates(field)) return { kind: 'birth date', judgedBy: 'values' };

  const rule = [...RULES, ...(namesThing(field) ? [] : RULES_UNLESS_THING)].find(
    ({ sign, share, atLeast }) =>
      examples.filter(sign).length >= Math.max(atLeast, share * examples.length),
  );
  if (rule) return { kind: rule.kind, judgedBy: 'values', isGuess: rule.isGuess };
  // Where rows are counted, one person's number could fill enough of them to be listed.
  const mayNumberPeople = !field.countsPeople && examples.length > 2 && isIdLike(field);
  return mayNumberPeople ? { kind: 'record number', judgedBy: 'values', isGuess: true } : undefined;
}

/** Serial numbers of one length, such as `P001234`, under a name that says nothing of them. */
export function isIdLike(field: FieldEvidence): boolean {
  const { examples } = field;
  const isSerial = (value: string): boolean =>
    value.length === examples[0]?.length && (SERIAL.test(value) || UUID.test(value));
  return (
    examples.length > 0 &&
    examples.every(isSerial) &&
    !namesThing(field) &&
    !IS_MEASURE.test(nameWords(field.name))
  );
}

/** Long text, or sentences that seldom repeat. A code's description repeats, however long it is. */
function isFreeText(field: FieldEvidence): boolean {
  const { name, type, examples, uniqueness = 0 } = field;
  const isDescription = IS_DESCRIPTION.test(nameWords(name));
  if (type === 'TEXT') return !(isDescription || namesThing(field)) || uniqueness > 0.5;
  if (isDescription || uniqueness < 0.8) return false;
  const sentences = examples.filter((value) => value.split(/\s+/).length >= 6);
  return sentences.length > Math.max(2, examples.length / 2);
}

/**
 * Without a name to go by, dates that lie before electronic records are taken as births. A name
 * that is not understood may be an event's, so there it takes earlier ones.
 */
function mayBeBirthDates({ name, type, examples }: FieldEvidence): boolean {
  const years = examples.flatMap((value) => yearOfDay(value, type) ?? []);
  if (years.length <= 0.8 * examples.length) return false;
  const shareBefore = (limit: number): number =>
    years.filter((year) => year < limit).length / years.length;
  if (isUnnamed(name)) return shareBefore(2000) > 0.5;
  return years.length >= 10 && shareBefore(1970) > 0.25 && !isUnderstood(name);
}

function isUnderstood(name: string): boolean {
  return /date|time/i.test(name) || isOfFieldWords(name);
}

function yearOfDay(value: string, type: string): number | undefined {
  const [, first, last] = DAY.exec(value) ?? [];
  const year = first ?? last;
  if (year?.length !== 2) return year ? Number(year) : undefined;
  // Without its century, it may as well be a code, unless all of the field's values are dates.
  if (!/^date/i.test(type)) return undefined;
  return Number(year) + (Number(year) >= LAST_CENTURY_FROM ? 1900 : 2000);
}
