import type { Column, Model } from '../column.ts';
import { DAY, datePrinter, dateReader, ISO_DATE, ISO_MOMENT } from './date-spelling.ts';
import { drawListed, listedValues } from './listed.ts';
import { drawSpread, type Range, rangeOf } from './spread.ts';

export type Moments = (row: number) => number;

/** What a field's dates would be if no other field had a say. */
export interface Dates {
  readonly hasTime: boolean;
  readonly moments: Moments;
  /** NaN where the row's date is not one that the report lists. */
  readonly listedMoments: Moments;
  /** The column, for the moments that were settled on. */
  column(moments: Moments): Column;
}

/** Listed dates span too little to go by unless there are some, and these stand for "none". */
const FEWEST_FOR_RANGE = 5;
const PLAUSIBLE = yearRange(1901, 2090);

export function yearRange(first: number, last: number): Range {
  return [Date.UTC(first, 0) / 1000, Date.UTC(last + 1, 0) / 1000 - 1];
}

export function datesOf(model: Model, pattern: string, usual: Range): Dates {
  const { field, options } = model;
  const hasTime = pattern.includes('HH');
  const listed = listedValues(field);
  const read = dateReader(pattern);
  const known = listed.map(({ value }) => read(value));
  const plausible = known.filter((moment) => moment > PLAUSIBLE[0] && moment < PLAUSIBLE[1]);
  const range = plausible.length >= FEWEST_FOR_RANGE ? rangeOf(plausible) : usual;
  const readIso = dateReader(ISO_MOMENT);
  const spread = drawSpread(model, (value) => readIso(String(value)), range);
  const draw = drawListed(model, listed, true);
  const listedMoments: Moments = (row) => {
    const at = draw(row);
    return at < known.length ? (known[at] ?? Number.NaN) : Number.NaN;
  };
  const unit = hasTime ? 1 : DAY;

  // Such as `NA` among dates, which only a text can hold.
  const odd = listed.map(({ value }, at) => (Number.isNaN(known[at]) ? value : undefined));
  const isText = odd.some(Boolean);
  const print =
    options.isPlain && !isText
      ? datePrinter(hasTime ? ISO_MOMENT : ISO_DATE)
      : datePrinter(pattern, field.maxLength || undefined);
  const dateKind = hasTime ? 'datetime' : 'date';
  return {
    hasTime,
    listedMoments,
    moments: (row) => {
      const moment = listedMoments(row);
      return Number.isNaN(moment) ? Math.floor(spread(row) / unit) * unit : moment;
    },
    column: (moments) => ({
      kind: isText ? 'text' : dateKind,
      length: Math.max(print(0).length, ...odd.map((text) => text?.length ?? 0)),
      scale: 0,
      cell: isText ? (row) => odd[draw(row)] ?? print(moments(row)) : (row) => print(moments(row)),
    }),
  };
}
