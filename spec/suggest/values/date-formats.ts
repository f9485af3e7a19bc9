import { joinReadings } from '../../profile/ambiguous-format.ts';
import { shareOf } from './listed-values.ts';

/** The spellings that a load reads without being given a format. */
const PLAIN_DATE =
  /^(\d{4}[-/]\d\d?[-/]\d\d?|(19|20)\d\d[01]\d[0-3]\d$|\d\d?[ -][a-z]{3,9}[ -]\d{4}|[a-z]{3,9} \d\d?, \d{4})/i;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)/;
const MONTHS = 12;

export function isPlainDate(value: string): boolean {
  return PLAIN_DATE.test(value);
}

export function looksLikeDates(values: readonly string[]): boolean {
  return shareOf(values, (value) => isPlainDate(value) || YEAR_LAST.test(value)) >= 0.8;
}

export function hasTimesOfDay(values: readonly string[]): boolean {
  return values.some((value) => /\d:\d\d/.test(value) && !/[T ]00:00(:00)?(\.0+)?Z?$/.test(value));
}

/**
 * The format of dates that cannot be read without one. Where no value tells day from month, it
 * gives both readings as a scan does, so that the load waits for the user's choice.
 */
export function dateFormatOf(values: readonly string[]): string | undefined {
  const dates = values.flatMap((value) => {
    const [, first, separator, second, year] = YEAR_LAST.exec(value) ?? [];
    return year ? { first: Number(first), second: Number(second), separator, year } : [];
  });
  const [example] = dates;
  if (!example || dates.length < 0.8 * values.length) return undefined;

  const year = 'Y'.repeat(example.year.length);
  const readings = [
    dates.every(({ second }) => second <= MONTHS) && ['DD', 'MM', year],
    dates.every(({ first }) => first <= MONTHS) && ['MM', 'DD', year],
  ];
  const formats = readings.flatMap((parts) => (parts ? parts.join(example.separator) : []));
  return joinReadings(formats);
}
