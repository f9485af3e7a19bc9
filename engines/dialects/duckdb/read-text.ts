import {
  dateAndTime,
  ISO_PATTERN,
  piecesOf,
} from '../../../spec/expression/formats/date-pattern.ts';
import {
  CLOCK,
  dateShape,
  fractionShape,
  ISO_SHAPE,
  PLAIN_PATTERNS,
  zonedShape,
} from '../date-shape.ts';
import { quoteLiteral } from '../quote.ts';
import { doubleParts, exactParts } from '../read-number.ts';

// SQL that reads trimmed text as a date or a number, and gives NULL where it is not one. DuckDB's
// own casts guess: they read 1.5 as 2, 0x10 as 16, "epoch" as a date and 20-01-02 as the year 20.
// So a regular expression first decides what counts.

const CODES: Readonly<Record<string, string>> = {
  YYYY: '%Y',
  YY: '%y',
  MON: '%b',
  MM: '%m',
  DD: '%d',
  HH: '%H',
  MI: '%M',
  SS: '%S',
  AM: '%p',
};

/** DuckDB would read the year 0000 as 1 BC. */
function fromYearOne(shape: string): string {
  return shape.replace('\\d{4}', String.raw`(?:[1-9]\d{3}|0[1-9]\d\d|00[1-9]\d|000[1-9])`);
}

function ifShaped(text: string, shape: string, value: string): string {
  return `case when regexp_full_match(${text}, ${quoteLiteral(shape)})\n  then ${value} end`;
}

/** The commonest of the spellings that `readIsoDate` reads, in half its time. Null for the rest. */
export function readUsualDatetime(text: string): string {
  return `case
  when ${text} < '1' then null
  when ${text} like '____-__-__T__:__:__Z' then try_strptime(${text}, '%Y-%m-%dT%H:%M:%SZ')
  when ${text} like '____-__-__ __:__:__' then try_strptime(${text}, '%Y-%m-%d %H:%M:%S')
  when ${text} like '____-__-__' then try_strptime(${text}, '%Y-%m-%d')
end`;
}

/** A TIMESTAMP from a year-first date with `-` or `/`, with or without a time of day. */
export function readIsoDate(text: string): string {
  return ifShaped(text, fromYearOne(ISO_SHAPE), `try_cast(${text} as timestamp)`);
}

/**
 * A TIMESTAMP from text in a pattern of `spec/profile/date-format.ts`. The clock time stays as it
 * is written, whatever its zone. A two-digit year falls in 1969 to 2068.
 */
export function readDate(text: string, pattern: string): string {
  const { date, time } = dateAndTime(pattern);
  const isIso = ISO_PATTERN.test(pattern);
  const value = isIso ? `try_cast(${text} as timestamp)` : strptime(text, date, time);
  return ifShaped(text, fromYearOne(dateShape(pattern)), value);
}

/** As `readDate` in any of `PLAIN_PATTERNS`. One test for all is quicker to plan than one for each. */
export function readPlainDate(text: string): string {
  const shapes = PLAIN_PATTERNS.map((pattern) => fromYearOne(dateShape(pattern)));
  const formats = new Set(PLAIN_PATTERNS.map(codesOf).flatMap(withFullMonth));
  const list = [...formats].map(quoteLiteral).join(', ');
  return ifShaped(text, shapes.join('|'), `try_strptime(${text}, [${list}])`);
}

/** The pattern as `strptime` takes it. */
export function codesOf(pattern: string): string {
  return piecesOf(pattern)
    .map((piece) => CODES[piece] ?? piece.replace('%', '%%'))
    .join('');
}

function withFullMonth(day: string): string[] {
  return [day, day.replace('%b', '%B')];
}

function strptime(text: string, date: string, time: string): string {
  const day = codesOf(date);
  const seconds = time.includes('AM') ? codesOf(time).replace('%H', '%I') : codesOf(time);
  const minutes = seconds.replace(':%S', '');
  const clocks = [seconds.replace('%S', '%S.%f'), seconds, minutes, ''];
  const days = withFullMonth(day);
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
    ${withinStrptime(text, date + time)},
    ${list}
  )
)`;
}

/** Without a zone, and with a fraction of up to six digits after a point. */
function withinStrptime(text: string, pattern: string): string {
  const local = `regexp_replace(${text}, ${quoteLiteral(zonedShape(pattern))}, '\\1')`;
  if (!pattern.includes('SS')) return local;
  return `regexp_replace(${local}, ${quoteLiteral(fractionShape(pattern))}, '\\1.\\2')`;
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
  const { shape, plain } = exactParts(text, scale, format);
  return ifShaped(text, shape, `try_cast(${plain} as ${type})`);
}
