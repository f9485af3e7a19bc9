import { dateAndTime, ISO_PATTERN, piecesOf } from '../../../spec/expression/date-pattern.ts';
import { quoteLiteral } from '../quote.ts';
import { doubleParts, numberParts } from '../read-number.ts';

// SQL that reads trimmed text as a date or a number, and gives NULL where it is not one. DuckDB's
// own casts guess: they read 1.5 as 2, 0x10 as 16, "epoch" as a date and 20-01-02 as the year 20.
// So a regular expression first decides what counts.

const ZONE = String.raw` ?(?:Z|[+-]\d\d(?::?\d\d)?)`;
const SECONDS = String.raw`(?::\d\d(?:\.\d+)?)?`;
const CLOCK = String.raw`(?:[01]?\d|2[0-3]):\d\d${SECONDS}`;
const ISO = String.raw`\d{4}[-/]\d\d?[-/]\d\d?(?:[T ]${CLOCK}(?:${ZONE})?)?`;

/** A zone, and the digits past a microsecond. The groups hold what stays. */
const BEYOND_STRPTIME = String.raw`(:\d\d(?:\.\d{1,6})?)\d*${ZONE}$|(\.\d{6})\d+`;

const PARTS: Readonly<Record<string, { readonly shape: string; readonly code: string }>> = {
  YYYY: { shape: String.raw`\d{4}`, code: '%Y' },
  YY: { shape: String.raw`\d\d`, code: '%y' },
  MON: { shape: '[A-Za-z]{3,9}', code: '%b' },
  MM: { shape: String.raw`\d\d?`, code: '%m' },
  DD: { shape: String.raw`\d\d?`, code: '%d' },
  HH: { shape: String.raw`\d\d?`, code: '%H' },
  MI: { shape: String.raw`\d\d`, code: '%M' },
  SS: { shape: String.raw`\d\d(?:\.\d+)?`, code: '%S' },
  AM: { shape: '[AaPp][Mm]', code: '%p' },
};

function ifShaped(text: string, shape: string, value: string): string {
  return `case when regexp_full_match(${text}, ${quoteLiteral(shape)})\n  then ${value} end`;
}

/** A TIMESTAMP from a year-first date with `-` or `/`, with or without a time of day. */
export function readIsoDate(text: string): string {
  return ifShaped(text, ISO, `try_cast(${text} as timestamp)`);
}

/**
 * A TIMESTAMP from text in a pattern of `spec/profile/date-format.ts`. The clock time stays as it
 * is written, whatever its zone. A two-digit year falls in 1969 to 2068.
 */
export function readDate(text: string, pattern: string): string {
  const { date, time } = dateAndTime(pattern);
  const timeShape = shapeOf(time).replace(`:${PARTS.SS?.shape}`, SECONDS);
  const shape = shapeOf(date) + (time ? `(?:${timeShape}(?:${ZONE})?)?` : '');
  if (ISO_PATTERN.test(pattern)) {
    const isoShape = shape.replace(String.raw`\d\d?:`, String.raw`(?:[01]?\d|2[0-3]):`);
    return ifShaped(text, isoShape, `try_cast(${text} as timestamp)`);
  }
  return ifShaped(text, shape, strptime(text, date, time));
}

function shapeOf(pattern: string): string {
  const pieces = piecesOf(pattern);
  const isNumber = (piece = ''): boolean => PARTS[piece]?.shape.startsWith('\\d') ?? false;
  const shapes = pieces.map((piece, index) => {
    const shape = PARTS[piece]?.shape ?? piece.replace(/[\\^$.*+?()[\]{}|]/, '\\$&');
    // Without a separator, 2020111 could be January or November.
    const isPacked = isNumber(pieces[index - 1]) || isNumber(pieces[index + 1]);
    return isPacked && shape === String.raw`\d\d?` ? String.raw`\d\d` : shape;
  });
  return shapes.join('');
}

function strptime(text: string, date: string, time: string): string {
  const codesOf = (pattern: string): string =>
    piecesOf(pattern)
      .map((piece) => PARTS[piece]?.code ?? piece.replace('%', '%%'))
      .join('');
  const day = codesOf(date);
  const seconds = time.includes('AM') ? codesOf(time).replace('%H', '%I') : codesOf(time);
  const minutes = seconds.replace(':%S', '');
  const clocks = ['', minutes, seconds, seconds.replace('%S', '%S.%f')];
  const days = [day, day.replace('%b', '%B')];
  const formats = [...new Set(days.flatMap((each) => clocks.map((clock) => each + clock)))];
  const list = `[${formats.map(quoteLiteral).join(', ')}]`;
  if (!time) return `try_strptime(${text}, ${list})`;

  // A format that fails takes ten times as long as one that fits, so the colons choose the first.
  const attempt = (clock: string): string => `try_strptime(${text}, ${quoteLiteral(day + clock)})`;
  return `coalesce(
  case
    when ${text} like '%:%:%' then ${attempt(seconds)}
    when ${text} like '%:%' then ${attempt(minutes)}
    else ${attempt('')}
  end,
  try_strptime(
    regexp_replace(${text}, '${BEYOND_STRPTIME}', '\\1\\2'),
    ${list}
  )
)`;
}

export function readTime(text: string): string {
  return ifShaped(text, CLOCK, `try_cast(${text} as time)`);
}

export function readNumber(text: string, format?: string): string {
  const { shape, plain } = doubleParts(text, format);
  return ifShaped(text, shape, `try_cast(${plain} as double)`);
}

/** An integer or decimal `type` with `scale` decimals. A value that needs rounding is refused. */
export function readExact(text: string, type: string, scale: number, format?: string): string {
  const { whole, point, plain } = numberParts(text, format, String.raw`\d+`);
  const shape =
    scale === 0
      ? `[+-]?${whole}(?:${point}0*)?`
      : String.raw`[+-]?(?:${whole}(?:${point}\d{0,${scale}}0*)?|${point}\d{1,${scale}}0*)`;
  return ifShaped(text, shape, `try_cast(${plain} as ${type})`);
}
