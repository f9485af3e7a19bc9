import type { FieldEvidence } from './identifier.ts';

// Whether a field's values bear out what its name suggests.

/** A year, or a year and a month, is not a full date. Five digits or more may count days. */
const FULL_DATE = /\d[/. -]\w+[/. -]\d|\d[A-Za-z]{3}\d|[A-Za-z]{3} \d\d?,? \d{4}|\d月\d/;

/** Flags, years and other short values identify no one, whatever the field is called. */
export const longerThan =
  (length: number) =>
  ({ examples }: FieldEvidence): boolean =>
    examples.length === 0 ||
    examples.some((value) => value.length > length && !/^(true|false|unknown|null)$/i.test(value));

export const holdsFullDates = ({ type, examples }: FieldEvidence): boolean =>
  /^(date|timestamp)/i.test(type) || examples.some((value) => FULL_DATE.test(value));

export const mayBeFullDates = (field: FieldEvidence): boolean =>
  field.examples.length === 0 ||
  field.examples.some((value) => FULL_DATE.test(value) || /^-?\d{5,}/.test(value));

/** Not `WEEK4`, `Urine24h` or a date. */
export const holdsIds = ({ examples }: FieldEvidence): boolean =>
  examples.length === 0 ||
  examples.some(
    (value) => /^(?=(\D*\d){3})\S{4,}$/.test(value) && !/^\d+[/.-]\w+[/.-]\d+$/.test(value),
  );

export function holdsIdsOrNames({ examples }: FieldEvidence): boolean {
  return examples.length === 0 || examples.some((value) => /\d|\S \S|^\S{8}/.test(value));
}

export function holdsDigits({ examples }: FieldEvidence): boolean {
  return examples.length === 0 || examples.some((value) => value.replace(/\D/g, '').length > 5);
}

export function holdsWords({ examples }: FieldEvidence): boolean {
  return examples.length === 0 || examples.some((value) => /^\p{L}\D*$/u.test(value));
}

/** Four digits are all of a postcode in many countries. A ZIP code is cut short by two zeros. */
export function holdsFullPostcodes({ name, examples }: FieldEvidence): boolean {
  const isCut = (value: string): boolean => /zip/i.test(name) && /^\d{2,3}00$/.test(value);
  const isFull = (value: string): boolean => /^(?=.*\d).{5}|^\d{4}$/.test(value) && !isCut(value);
  return examples.length === 0 || examples.some(isFull);
}
