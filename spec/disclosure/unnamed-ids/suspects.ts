import { anyOf } from '../../profile/name-words.ts';
import { namesThing } from '../identifiers/by-name.ts';
import { ISSUER, MEASURE, NUMBER } from '../identifiers/vocabulary.ts';
import type { Candidate, TableSketch } from '../table-sketch.ts';

// Fields that may number people, although their names do not say so.

export interface Suspect extends Candidate {
  /** `serial` is of one length and six or more digits. `long` has four, or one prefix throughout. */
  readonly form?: 'serial' | 'long' | 'short';
  /** How many values the first rows have, where the rows of each lie together. */
  readonly runs?: number;
}

const QUANTITY = anyOf(
  'age year month week day hour minute duration length los \\w*weight height size score rate',
  'dose dosage pressure alter leeftijd edad idade eta alder gewicht poids peso datum fecha',
);
const IS_QUANTITY = new RegExp(`\\b(?:${MEASURE}|${QUANTITY})s?\\b`);
const ENDS_IN_NUMBER = new RegExp(`\\b${NUMBER}$`);
const ISSUER_OR_CODE = new RegExp(`\\b(?:${ISSUER}|code|cd)s?\\b`, 'g');
const HAS_ISSUER = new RegExp(`\\b${ISSUER}s?\\b`);
/** Such as `H12`, `03-117`, `12-34-56`, `KEN-NRB-0012`, `123456A`, `117/19`, or `1001.0` as pandas writes it. */
const NUMBERED =
  /^((?:\p{L}{1,4}[-_/]){0,2}\p{L}{0,4}|(?:\d{1,4}[-_]){1,2})(\d+)(?:\p{L}|\/\d\d|\.0)?$/u;
const SHORT_HASH = /^[\da-f]{8,}$/i;
const MONTH = '(?:0[1-9]|1[0-2])';
const AFTER_YEAR = String.raw`[-_]?(?:[QWM]\d\d?|[0-5]\d)|${MONTH}[0-3]\d(?:\d{4}|\d{6})?`;
/** A year, quarter, month, week or day, but not a year and then a serial number, as registries give. */
const PERIOD = new RegExp(String.raw`^(?:${MONTH}[-_])?(?:19|20)\d\d(?:${AFTER_YEAR}|\.0)?$`);
const DECIMAL = /\d[.,:](?!0$)\d/;
/** Its middle part is a day or a month, which that of `12-34-56` is not. */
const DATE = /\d[-/](?:0?[1-9]|[12]\d|3[01]|\p{L}+)[-/]\d|\d\/\d{4}/u;
/** The first rows of a field with fewer values are of a class, unless they lie in runs. */
const VARIED = 12;
/** Two men and two women are the fewest whom their sex can give away. */
const FEWEST_PEOPLE = 4;
/** Each is grouped through the whole table, and a table may have thousands of fields. */
const MOST_SUSPECTS = 200;

/** An id of any name tends to come first. */
export function leadsWithNumbers(field: Candidate): boolean {
  const isSerial = (value: string): boolean => /^(\d{3,}|\d{6}\W\d{3}\w)$/.test(value);
  const isUnexplained = !namesThing(field) || ENDS_IN_NUMBER.test(field.words);
  return field.field === 0 && isUnexplained && !isMeasured(field) && field.examples.every(isSerial);
}

/**
 * Those with a sign in their first rows, and after them any that the whole table could give away:
 * by its field of sex, or by counting from one.
 */
export function suspectsAmong(
  fields: readonly Candidate[],
  firstRows: TableSketch['firstRows'],
  hasSex: boolean,
): Suspect[] {
  const signed: Suspect[] = [];
  const others: Suspect[] = [];
  for (const field of fields.filter(isOpen)) {
    const runs = runsIn(firstRows.map((row) => row[field.field]?.trim() ?? ''));
    const suspect = withSigns(field, runs);
    const isVaried = field.examples.length >= (suspect.form ? FEWEST_PEOPLE : VARIED);
    const hasSign = suspect.runs || (suspect.form && suspect.form !== 'short');
    const mayShowLater = hasSex ? runs || isVaried : mayCountFromOne(field);
    if (hasSign) signed.push(suspect);
    else if (mayShowLater) others.push(suspect);
  }
  others.sort((a, b) => b.examples.length - a.examples.length);
  return [...signed, ...others].slice(0, MOST_SUSPECTS);
}

/** A local list of codes counts from one too. */
export function mayCountFromOne(field: Candidate): boolean {
  const { examples } = field;
  const isWhole = examples.every((value) => /^[1-9]\d*$/.test(value));
  return isWhole && examples.length >= VARIED && !namesCode(field);
}

function namesCode(field: Candidate): boolean {
  return namesThing(field) && !HAS_ISSUER.test(field.words) && !ENDS_IN_NUMBER.test(field.words);
}

/** Nothing says what it holds. `Hospital` may be a patient's number there, but `drug` is not. */
function isOpen(field: Candidate): boolean {
  const { identifier, examples, words } = field;
  const isCoded = namesThing({ ...field, name: words.replace(ISSUER_OR_CODE, '') });
  return (
    (!identifier || identifier.kind === 'record number') &&
    (!isCoded || ENDS_IN_NUMBER.test(words)) &&
    !isMeasured(field) &&
    !examples.some((value) => DECIMAL.test(value))
  );
}

function isMeasured({ examples, words }: Candidate): boolean {
  const times = examples.filter((it) => PERIOD.test(it) || DATE.test(it));
  return words.length < 2 || IS_QUANTITY.test(words) || times.length >= 0.8 * examples.length;
}

function withSigns(field: Candidate, runs: number | undefined): Suspect {
  // One word among numbers stands for a blank, as `NULL` does.
  const examples = field.examples.filter((value) => /\d/.test(value));
  if (examples.length < Math.max(1, field.examples.length - 1)) return field;
  const isOfOneLength = examples.every((it) => it.length === examples[0]?.length);
  const isHash = isOfOneLength && examples.every((it) => SHORT_HASH.test(it));
  const parts = examples.map((value) => NUMBERED.exec(value));
  if (parts.includes(null)) return isHash ? { ...field, runs, form: 'serial' } : field;

  const [prefix, ...otherPrefixes] = new Set(parts.map((found) => found?.[1]));
  const hasOnePrefix = Boolean(prefix) && otherPrefixes.length === 0;
  // A vocabulary's codes are long numbers too, and may be sorted, but do not count up.
  if (namesCode(field)) {
    const numbers = parts.map((found) => Number(found?.[2]));
    const span = Math.max(...numbers) - Math.min(...numbers);
    const countsUp = span > 0 && span < 2 * (runs ?? 0);
    const form = hasOnePrefix && field.field === 0 ? 'long' : 'short';
    return { ...field, runs: countsUp ? runs : undefined, form };
  }
  const isMostly = (sign: RegExp): boolean =>
    examples.filter((value) => sign.test(value)).length > examples.length / 2;
  // Salaries and weights are rounded, and people's numbers are not.
  const isRounded = examples.length >= VARIED && isMostly(/^\d+0$/);
  if (isRounded) return { ...field, runs, form: 'short' };
  if (isOfOneLength && isMostly(/\d{6}/)) return { ...field, runs, form: 'serial' };
  const isLong = hasOnePrefix || isMostly(/\d{4}|\d[-_]\d{3}|\d\d-\d\d-\d\d|\d{3}\/\d\d/);
  return { ...field, runs, form: isLong ? 'long' : 'short' };
}

/** Undefined unless values repeat, and none comes back after another. */
function runsIn(cells: readonly string[]): number | undefined {
  const values = cells.filter(Boolean);
  const runs = values.filter((value, row) => value !== values[row - 1]).length;
  return runs === new Set(values).size && runs <= values.length / 2 ? runs : undefined;
}
