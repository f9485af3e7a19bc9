import { anyOf } from '../../profile/name-words.ts';
import { namesThing } from '../identifiers/by-name.ts';
import { ISSUER, MEASURE, NUMBER } from '../identifiers/vocabulary.ts';
import type { Candidate, TableSketch } from '../table-sketch.ts';

// Fields that may number people, although their names do not say so.

export interface Suspect extends Candidate {
  /** `serial` is of one length and six or more digits. `long` has four, or one prefix throughout. */
  readonly form?: 'serial' | 'long';
  /** How many values the first rows have, where the rows of each lie together. */
  readonly runs?: number;
}

const QUANTITY = anyOf(
  'age year month week day hour minute duration length los weight height size score rate',
  'dose dosage pressure',
);
const IS_QUANTITY = new RegExp(`\\b(?:${MEASURE}|${QUANTITY})s?\\b`);
const ENDS_IN_NUMBER = new RegExp(`\\b${NUMBER}$`);
const ISSUER_OR_CODE = new RegExp(`\\b(?:${ISSUER}|code|cd)s?\\b`, 'g');
const HAS_ISSUER = new RegExp(`\\b${ISSUER}s?\\b`);
const NUMBERED = /^(\p{L}{1,4}[-_]?|\d{1,3}[-_])?(\d+)$/u;
const PERIOD = /^(19|20)\d\d([-_]?[01]\d|$)/;
const DECIMAL_OR_DATE = /\d[.,:/]\d|\d-\w+-\d/;
/** The first rows of a field with fewer values are of a class, unless they lie in runs. */
const VARIED = 12;

/** An id of any name tends to come first. */
export function leadsWithNumbers(field: Candidate): boolean {
  const isSerial = (value: string): boolean => /^(\d{3,}|\d{6}\W\d{3}\w)$/.test(value);
  const isUnexplained = !namesThing(field) || ENDS_IN_NUMBER.test(field.words);
  return field.field === 0 && isUnexplained && !isMeasured(field) && field.examples.every(isSerial);
}

/** Those with a sign in their first rows, and after them any that a field of `sex` could give away. */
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
    if (suspect.form || suspect.runs) signed.push(suspect);
    else if (hasSex && (runs || field.examples.length >= VARIED)) others.push(suspect);
  }
  return [...signed, ...others];
}

/** Nothing says what it holds. `Hospital` may be a patient's number there, but `drug` is not. */
function isOpen(field: Candidate): boolean {
  const { identifier, examples, words } = field;
  const isCoded = namesThing({ ...field, name: words.replace(ISSUER_OR_CODE, '') });
  return (
    (!identifier || identifier.kind === 'record number') &&
    (!isCoded || ENDS_IN_NUMBER.test(words)) &&
    !isMeasured(field) &&
    !examples.some((value) => DECIMAL_OR_DATE.test(value))
  );
}

function isMeasured({ examples, words }: Candidate): boolean {
  return words.length < 2 || IS_QUANTITY.test(words) || examples.every((it) => PERIOD.test(it));
}

function withSigns(field: Candidate, runs: number | undefined): Suspect {
  const { examples, words } = field;
  const parts = examples.map((value) => NUMBERED.exec(value));
  if (parts.includes(null)) return field;

  // A vocabulary's codes are long numbers too, and may be sorted, but do not count up.
  if (namesThing(field) && !HAS_ISSUER.test(words) && !ENDS_IN_NUMBER.test(words)) {
    const numbers = parts.map((found) => Number(found?.[2]));
    const span = Math.max(...numbers) - Math.min(...numbers);
    const countsUp = span > 0 && span < 2 * (runs ?? 0);
    return countsUp ? { ...field, runs } : field;
  }
  const isSerial = examples.every((it) => /\d{6}/.test(it) && it.length === examples[0]?.length);
  const prefixes = new Set(parts.map((found) => found?.[1]));
  const isLong =
    examples.filter((value) => /\d{4}/.test(value)).length > examples.length / 2 ||
    (prefixes.size === 1 && !prefixes.has(undefined));
  if (isSerial) return { ...field, runs, form: 'serial' };
  return { ...field, runs, form: isLong ? 'long' : undefined };
}

/** Undefined unless values repeat, and none comes back after another. */
function runsIn(cells: readonly string[]): number | undefined {
  const values = cells.filter(Boolean);
  const runs = values.filter((value, row) => value !== values[row - 1]).length;
  return runs === new Set(values).size && runs <= values.length / 2 ? runs : undefined;
}
