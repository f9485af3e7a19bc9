import { piecesOf } from '../../spec/expression/formats/date-pattern.ts';
import type { ProfileDialect } from './profile-dialect.ts';

// For databases whose own parsers stop the whole statement at one date that does not exist.

export interface DateParts {
  /** Given where a pattern's groups are slow: padded dates are then read without them. */
  readonly matches?: ProfileDialect['matches'];
  /** SQL for the text of a pattern's only group, or for null. */
  extract(text: string, pattern: string): string;
  /** The days from 1970 to a date, as a 64-bit integer. */
  sinceEpoch(date: string): string;
}

const SHAPES: Readonly<Record<string, string>> = {
  YYYY: '[0-9]{4}',
  YY: '[0-9]{2}',
  MON: '[A-Za-z]+',
  SS: '[0-9]{2}(?:[.,:][0-9]{1,6})?',
  ' ': '[ ](?:[ ])?',
  AM: '[A-Za-z]{2}',
  ...Object.fromEntries(['MM', 'DD', 'HH', 'MI'].map((part) => [part, '[0-9]{1,2}'])),
};
const MONTHS = '..janfebmaraprmayjunjulaugsepoctnovdec';

/** Seconds since 1970. The clock time stays as it is written, whatever its zone. */
export function secondsByParts(text: string, format: string, dialect: DateParts): string {
  const pieces = piecesOf(format);
  const shapeOf = (piece: string): string => SHAPES[piece] ?? `[${piece}]`;
  const before = (name: string): string[] => pieces.slice(0, pieces.indexOf(name));
  const byPattern = (name: string): string =>
    dialect.extract(text, `^${before(name).map(shapeOf).join('')}(${shapeOf(name)})`);
  if (!dialect.matches) return seconds(text, pieces, byPattern, dialect);

  const byPlace = (name: string): string =>
    `substr(${text}, ${before(name).join('').length + 1}, ${name.length})`;

  // Where each part is as long as its name, it is found many times quicker by its place.
  const padded = pieces.map((piece) =>
    shapeOf(piece).replace('{1,2}', '{2}').replace('+', '{3}').replace(/\(.*/, ''),
  );
  return `case when ${dialect.matches(text, `${padded.join('')}(?:[Z+-].*)?`)}
    then ${seconds(text, pieces, byPlace, dialect)}
    else ${seconds(text, pieces, byPattern, dialect)} end`;
}

function seconds(
  text: string,
  pieces: readonly string[],
  part: (name: string) => string,
  { sinceEpoch }: DateParts,
): string {
  const whole = (name: string): string => `cast(${part(name)} as integer)`;
  const year = pieces.includes('YY') ? `(${whole('YY')} + 31) % 100 + 1969` : whole('YYYY');
  const month = pieces.includes('MON')
    ? `cast(position(lower(left(${part('MON')}, 3)) in '${MONTHS}') / 3 as integer)`
    : whole('MM');
  const date = `(make_date(nullif(${year}, 0), ${month}, 1) + (${whole('DD')} - 1))`;
  const exists = `${whole('DD')} <= 28 or extract(day from ${date}) > 28`;
  const day = `case when ${exists} then ${sinceEpoch(date)} end`;
  if (!pieces.includes('HH')) return `(${day}) * 86400`;

  const hour = pieces.includes('AM')
    ? `${whole('HH')} % 12 + case when lower(${text}) like '%pm%' then 12 else 0 end`
    : whole('HH');
  const second = `coalesce(cast(translate(${part('SS')}, ',:', '..') as decimal(8, 6)), 0)`;
  return `(${day}) * 86400 + coalesce((${hour}) * 3600 + ${whole('MI')} * 60 + ${second}, 0)`;
}
