import { piecesOf } from '../../spec/expression/date-pattern.ts';
import { numberMarks } from '../../spec/expression/number-pattern.ts';

// For databases whose own parsers stop the whole statement at one date that does not exist.

/** SQL for the text of a pattern's only group, or for null. */
export type Extract = (text: string, pattern: string) => string;

const SHAPES: Readonly<Record<string, string>> = {
  YYYY: '[0-9]{4}',
  YY: '[0-9]{2}',
  MON: '[A-Za-z]+',
  SS: '[0-9]{2}(?:[.][0-9]+)?',
  ...Object.fromEntries(['MM', 'DD', 'HH', 'MI'].map((part) => [part, '[0-9]{1,2}'])),
};
const MONTHS = '..janfebmaraprmayjunjulaugsepoctnovdec';

/** The number with a decimal point and without separators, ready for a cast. */
export function plainNumber(text: string, format?: string): string {
  const { point, thousands } = numberMarks(format);
  const ungrouped = thousands ? `replace(${text}, '${thousands}', '')` : text;
  return point === '.' ? ungrouped : `replace(${ungrouped}, '${point}', '.')`;
}

/** Seconds since 1970. `sinceEpoch` gives the days from then to a date, as a 64-bit integer. */
export function secondsByParts(
  text: string,
  format: string,
  { extract, sinceEpoch }: { extract: Extract; sinceEpoch: (date: string) => string },
): string {
  const pieces = piecesOf(format);
  const shapeOf = (piece: string): string => SHAPES[piece] ?? `[${piece}]`;
  const part = (name: string): string => {
    const before = pieces.slice(0, pieces.indexOf(name)).map(shapeOf).join('');
    return extract(text, `^${before}(${shapeOf(name)})`);
  };
  const whole = (name: string): string => `cast(${part(name)} as integer)`;

  const year = pieces.includes('YY') ? `(${whole('YY')} + 31) % 100 + 1969` : whole('YYYY');
  const month = pieces.includes('MON')
    ? `cast(position(lower(left(${part('MON')}, 3)) in '${MONTHS}') / 3 as integer)`
    : whole('MM');
  const first = `make_date(nullif(${year}, 0), ${month}, 1)`;
  const date = `(${first} + (${whole('DD')} - 1))`;
  const day = `case when extract(day from ${date}) = ${whole('DD')} then ${sinceEpoch(date)} end`;
  if (!pieces.includes('HH')) return `(${day}) * 86400`;

  const hour = pieces.includes('AM')
    ? `${whole('HH')} % 12 + case when lower(${text}) like '%pm' then 12 else 0 end`
    : whole('HH');
  const seconds = `coalesce(cast(${part('SS')} as decimal(8, 6)), 0)`;
  return `(${day}) * 86400 + coalesce((${hour}) * 3600 + ${whole('MI')} * 60 + ${seconds}, 0)`;
}
