import { dateAndTime, piecesOf } from '../../spec/expression/formats/date-pattern.ts';

// Regular expressions for the text that counts as a date, whichever database reads it.

export const ZONE = String.raw` ?(?:Z|[+-]\d\d(?::?\d\d)?)`;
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
  SS: SECOND,
  AM: '[AaPp][Mm]',
};

/** The shape of a date in the pattern. The parts that are `wanted` are groups, in their order. */
export function dateShape(pattern: string, wanted: readonly string[] = []): string {
  const { date, time } = dateAndTime(pattern);
  const clock = time ? `(?:${shapesOf(time, wanted)}(?:${ZONE})?)?` : '';
  return shapesOf(date, wanted) + clock;
}

function shapesOf(pattern: string, wanted: readonly string[]): string {
  const pieces = piecesOf(pattern);
  const isNumber = (piece = ''): boolean => piece in SHAPES && !['MON', 'AM'].includes(piece);
  const shapes = pieces.map((piece, index) => {
    const isOfTwelve = piece === 'HH' && pieces.includes('AM');
    const loose = isOfTwelve ? '(?:0?[1-9]|1[0-2])' : SHAPES[piece];
    // Seconds may be left out together with their colon.
    if (piece === ':' && pieces[index + 1] === 'SS') return '';
    if (!loose) return piece.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
    // Without a separator, 2020111 could be January or November.
    const isPacked = piece !== 'SS' && [pieces[index - 1], pieces[index + 1]].some(isNumber);
    const shape = isPacked ? loose.replace(/(?<!\()\?/, '') : loose;
    const part = wanted.includes(piece) ? `(${shape})` : shape;
    return piece === 'SS' && pieces[index - 1] === ':' ? `(?::${part})?` : part;
  });
  return shapes.join('');
}
