import { escapeRegExp } from 'es-toolkit/string';
import {
  dateAndTime,
  ISO_PATTERN,
  mayDoubleSpaces,
  piecesOf,
} from '../../spec/expression/formats/date-pattern.ts';

// Regular expressions for the text that counts as a date, whichever database reads it.

const ZONE = String.raw` ?(?:Z|[+-]\d\d(?::?\d\d)?)`;
const HOUR = String.raw`(?:[01]?\d|2[0-3])`;
const SECOND = String.raw`[0-5]\d(?:\.\d+)?`;
export const CLOCK = String.raw`${HOUR}:[0-5]\d(?::${SECOND})?`;
export const ISO_SHAPE = String.raw`\d{4}(?:-\d\d?-|/\d\d?/)\d\d?(?:[T ]${CLOCK}(?:${ZONE})?)?`;

/** The spellings, beside those of `ISO_SHAPE`, that have only one reading. */
export const PLAIN_PATTERNS = ['YYYYMMDD', 'DD MON YYYY', 'DD-MON-YYYY', 'MON DD, YYYY'];

const SHAPES: Readonly<Record<string, string>> = {
  YYYY: String.raw`\d{4}`,
  YY: String.raw`\d\d`,
  MON: '[A-Za-z]{3,9}',
  MM: String.raw`\d\d?`,
  DD: String.raw`\d\d?`,
  HH: HOUR,
  MI: String.raw`[0-5]\d`,
  // Oracle's European settings start a fraction with a comma, and SQL Server's older styles with a colon.
  SS: String.raw`[0-5]\d(?:[.,:]\d+)?`,
  AM: '[AaPp][Mm]',
};

/** The shape of a date in the pattern. The parts that are `wanted` are groups, in their order. */
export function dateShape(pattern: string, wanted: readonly string[] = []): string {
  return shapesOf(dateAndTime(pattern).date, pattern, wanted) + timeShape(pattern, wanted);
}

/** The shape of what may follow the day. */
export function timeShape(pattern: string, wanted: readonly string[] = []): string {
  const { time } = dateAndTime(pattern);
  return time && `(?:${shapesOf(time, pattern, wanted)}(?:${ZONE})?)?`;
}

/** Matches a date that has a zone. Its group is all before that. */
export function zonedShape(pattern: string): string {
  const { date, time } = dateAndTime(pattern);
  return `^(${shapesOf(date, pattern)}${shapesOf(time, pattern)})${ZONE}$`;
}

/** Matches a date up to the end of its fraction. The groups are all before that, and its microseconds. */
export function fractionShape(pattern: string): string {
  const { date, time } = dateAndTime(pattern);
  const minutes = shapesOf(time.replace(/SS.*/, ''), pattern);
  return String.raw`^(${shapesOf(date, pattern)}${minutes}\d\d)[.,:](\d{1,6})\d*`;
}

function shapesOf(section: string, pattern: string, wanted: readonly string[] = []): string {
  const pieces = piecesOf(section);
  const shapeOf = (piece: string): string | undefined => {
    if (piece === 'HH' && pattern.includes('AM')) return '(?:0?[1-9]|1[0-2])';
    return piece === 'SS' && ISO_PATTERN.test(pattern) ? SECOND : SHAPES[piece];
  };
  const isNumber = (piece = ''): boolean => piece in SHAPES && !['MON', 'AM'].includes(piece);
  const shapes = pieces.map((piece, index) => {
    const loose = shapeOf(piece);
    if (piece === ' ' && mayDoubleSpaces(pattern)) return ' {1,2}';
    // Seconds may be left out together with their colon.
    if (piece === ':' && pieces[index + 1] === 'SS') return '';
    if (!loose) return escapeRegExp(piece);
    // Without a separator, 2020111 could be January or November.
    const isPacked = piece !== 'SS' && [pieces[index - 1], pieces[index + 1]].some(isNumber);
    const shape = isPacked ? loose.replace(/(?<!\()\?/, '') : loose;
    const part = wanted.includes(piece) ? `(${shape})` : shape;
    return piece === 'SS' && pieces[index - 1] === ':' ? `(?::${part})?` : part;
  });
  return shapes.join('');
}
