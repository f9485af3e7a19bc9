import { dateAndTime, piecesOf } from '../../../spec/expression/formats/date-pattern.ts';
import { MONTH_NAMES } from '../../../spec/expression/formats/month-names.ts';
import { INTEGER, TEXT, TIME } from '../../../spec/target/field-type.ts';
import { CLOCK, dateShape, ISO_SHAPE, PLAIN_PATTERNS } from '../date-shape.ts';
import { onlyIf, printCase } from '../layout.ts';
import type { Basics } from './basics.ts';

// Text of the right shape is respelled as ISO text, which the database then reads.

const MONTH_WIDTH = 15;
const MONTHS = MONTH_NAMES.map((name) => ` ${name.slice(0, 3)} ${name}`.padEnd(MONTH_WIDTH))
  .join('')
  .toLowerCase();

const LEAP_YEAR = String.raw`\d\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00`;
const EVERY_YEAR = [
  String.raw`(?:0?[1-9]|1[0-2])-(?:0?[1-9]|1\d|2[0-8])`,
  '(?:0?[13-9]|1[0-2])-(?:29|30)',
  '(?:0?[13578]|1[02])-31',
].join('|');

/** Matches ISO text whose day exists, for a database whose casts stop at one that does not. */
export const REAL_DAY = String.raw`^(?:\d{4}-(?:${EVERY_YEAR})|(?:${LEAP_YEAR})-0?2-29)(?: .*)?$`;

/** The commonest spellings, on a day that every year has. A cast alone can read them. */
const USUAL_DATETIME = String.raw`^[12]\d{3}-(?:${EVERY_YEAR})(?:[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\dZ?)?$`;

/** Respelling a date first takes five times as long. `cast` must take a `T` and a `Z`. */
export function readUsualFirst(text: string, cast: string, basics: Basics): string {
  const otherwise = readDatetime(text, undefined, basics);
  return printCase([[basics.matches(text, USUAL_DATETIME), cast]], otherwise);
}

/** The clock time stays as it is written, whatever its zone. */
export function readDatetime(text: string, pattern: string | undefined, basics: Basics): string {
  const fits = (shape: string): string => basics.matches(text, `^${shape}$`);
  if (pattern) {
    return basics.datetimeFromIso(onlyIf(fits(dateShape(pattern)), asIso(text, pattern, basics)));
  }

  // The spellings with a month's name are all taken apart in one way.
  const shapes = new Map<string, string[]>();
  for (const each of PLAIN_PATTERNS) {
    const iso = asIso(text, each, basics);
    shapes.set(iso, [...(shapes.get(iso) ?? []), dateShape(each)]);
  }
  const others = [...shapes].map(([iso, some]) => [fits(`(?:${some.join('|')})`), iso] as const);
  const withoutZone = basics.extract(text, String.raw`^[\d/-]+(?:.[\d:]+(?:\.\d{1,6})?)?`, 0);
  const iso = `replace(replace(${withoutZone}, '/', '-'), 'T', ' ')`;
  return basics.datetimeFromIso(printCase([[fits(ISO_SHAPE), iso], ...others]));
}

function asIso(text: string, pattern: string, basics: Basics): string {
  const { cast, join } = basics;
  const pieces = piecesOf(pattern);
  const has = (piece: string): boolean => pieces.includes(piece);
  const part = (piece: string): string =>
    has(piece) ? partOf(text, piece, pattern, basics) : 'null';

  const century = `case when ${part('YY')} >= '69' then '19' else '20' end`;
  const year = has('YY') ? [century, part('YY')] : [part('YYYY')];
  const place = basics.position(`'${MONTHS}'`, join("' '", `lower(${part('MON')})`, "' '"));
  const monthNumber = cast(cast(basics.ceil(`${place} / ${MONTH_WIDTH}.0`), INTEGER), TEXT);
  const date = [...year, "'-'", has('MON') ? monthNumber : part('MM'), "'-'", part('DD')];
  if (!has('HH')) return join(...date);

  const afternoon = `case when lower(${part('AM')}) = 'pm' then 12 else 0 end`;
  const ofTwelve = `${basics.remainder(cast(part('HH'), INTEGER), '12')} + ${afternoon}`;
  const hour = has('AM') ? cast(ofTwelve, TEXT) : part('HH');
  const withPoint = `replace(replace(${part('SS')}, ',', '.'), ':', '.')`;
  const second = has('SS') ? basics.substring(withPoint, '1', '9') : 'null';
  const orZero = (value: string): string => `coalesce(${value}, '00')`;
  return join(...date, "' '", orZero(hour), "':'", orZero(part('MI')), "':'", orZero(second));
}

/** Of text that fits the pattern, in the shortest way that finds it. */
function partOf(text: string, piece: string, pattern: string, basics: Basics): string {
  const { date } = dateAndTime(pattern);
  const pieces = piecesOf(date);
  const before = pieces.slice(0, pieces.indexOf(piece)).join('');
  if (pieces.includes(piece) && /^[YMD]+$/.test(date)) {
    return basics.substring(text, String(before.length + 1), String(piece.length));
  }
  const isApart = pieces.includes(piece) && !/(YY|MM|DD)(YYYY|MM|DD)|(MM|DD)YY|\d/.test(date);
  if (isApart && piece === 'YYYY') return basics.extract(text, String.raw`\d{4}`, 0);
  if (piece === 'MON' && !/[a-z]/i.test(before.replace(/YY|DD/g, ''))) {
    return basics.extract(text, '[A-Za-z]+', 0);
  }
  if (isApart && piece !== 'MON' && !/YY|MM|DD/.test(before))
    return basics.extract(text, String.raw`\d+`, 0);
  return basics.extract(text, `^${dateShape(pattern, [piece])}$`, 1);
}

export function readTime(text: string, basics: Basics): string {
  const clock = basics.extract(text, String.raw`^[\d:]+(?:\.\d{1,6})?`, 0);
  const iso = onlyIf(basics.matches(text, `^${CLOCK}$`), basics.join("'2000-01-01 '", clock));
  return timeOf(basics.datetimeFromIso(iso), basics);
}

export function timeOf(datetime: string, basics: Basics): string {
  if (basics.hasTime) return basics.cast(datetime, TIME);
  return basics.substring(datetimeText(datetime, basics), '12', '15');
}

/** With as many decimals as it needs. */
export function datetimeText(datetime: string, basics: Basics): string {
  return basics.trimEnd(basics.trimEnd(basics.datetimeText(datetime), '0'), '.');
}
