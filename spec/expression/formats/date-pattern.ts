import { pastLimit } from '../../limits/limit-failure.ts';
import { LIMITS } from '../../limits/limits.ts';
import { isAmbiguous } from '../../profile/ambiguous-format.ts';
import { DATE_PARTS } from '../../profile/date-format.ts';

export const ISO_PATTERN = /^YYYY-MM-DD([T ]HH:MI(:SS)?)?$/;

const PIECE = new RegExp(`${DATE_PARTS.join('|')}|.`, 'gs');
const WITH_CENTURY = /^(.*) from (\d{4})$/;

/** A time of day follows the date, and goes from its hours down. */
const DAY_THEN_TIME = /^ddd(a?h(ms?)?|h(ms?)?a)?$/;
const KINDS = new Map(
  Object.entries({
    YYYY: 'd',
    YY: 'd',
    MON: 'd',
    MM: 'd',
    DD: 'd',
    HH: 'h',
    MI: 'm',
    SS: 's',
    AM: 'a',
  }),
);

/** `DD/MM` gives `DD`, `/` and `MM`. */
export function piecesOf(pattern: string): string[] {
  return pattern.match(PIECE) ?? [];
}

/** The time of day begins with whatever separates it from the date. */
export function dateAndTime(pattern: string): { date: string; time: string } {
  const [, date = pattern, time = ''] = /^(.*(?:YY|MON|MM|DD))(.*HH.*)$/.exec(pattern) ?? [];
  return { date, time };
}

/** SQL Server pads with spaces, as in `Jan  1 2024  9:05AM`. */
export function mayDoubleSpaces(pattern: string): boolean {
  return pattern.startsWith('MON ');
}

/** `DD/MM/YY from 1930` puts a two-digit year in the hundred years that start with 1930. */
export function splitDateFormat(format: string): { pattern: string; firstYear?: number } {
  const [, pattern, year] = WITH_CENTURY.exec(format) ?? [];
  return pattern ? { pattern, firstYear: Number(year) } : { pattern: format };
}

/** Whether a field's format is meant for dates, and not for numbers. */
export function isDateFormat(format: string): boolean {
  return /YY|DD/i.test(format);
}

/** Why dates cannot be read in this format without a guess, and the remedy. */
export function dateFormatFault(format: string): string | undefined {
  if (format.length > LIMITS.format.most) return pastLimit(LIMITS.format, 'Its format');
  if (isAmbiguous(format)) {
    return `Its dates could be ${format}. Keep the right one of these as its format.`;
  }
  const { pattern, firstYear } = splitDateFormat(format);
  const pieces = piecesOf(pattern);
  const hasOne = (...parts: string[]): boolean =>
    pieces.filter((piece) => parts.includes(piece)).length === 1;
  const isDay = hasOne('YYYY', 'YY') && hasOne('MM', 'MON') && hasOne('DD');
  if (!isDay || !DAY_THEN_TIME.test(pieces.map((piece) => KINDS.get(piece) ?? '').join(''))) {
    return `"${format}" is not a date format. Write one such as DD/MM/YYYY or DD-MON-YYYY HH:MI:SS.`;
  }
  if (pieces.includes('YY') && firstYear === undefined) {
    return `Its years have two digits. Add the earliest year to its format: "${format} from 1930".`;
  }
  return undefined;
}

/** The pattern that swaps day and month, where the two could be mistaken for each other. */
export function swappedPattern(pattern: string): string | undefined {
  if (!pattern.includes('MM') || pattern.startsWith('YYYY')) return undefined;
  return pattern.replace(/DD|MM/g, (part) => (part === 'DD' ? 'MM' : 'DD'));
}

/** A load reads a date also where a time of day follows it. */
export function withTimeOfDay(pattern: string): string {
  return pattern.includes('HH') ? pattern : `${pattern} HH:MI:SS`;
}
