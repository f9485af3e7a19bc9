import { INTEGER } from '../../../spec/target/field-type.ts';
import { type Basics, call, standardBasics, typeNames } from '../portable/basics.ts';
import { REAL_DAY } from '../portable/read-date.ts';
import { PERL_STYLE, printPattern, printReplacement } from '../print-pattern.ts';
import { escapedLiteral, quoteLiteral } from '../quote.ts';

const STYLE = { ...PERL_STYLE, end: '$' };
const LONGEST_VARCHAR = 10_485_760;

/** An escape string means the same whatever `standard_conforming_strings` is. */
const text = (value: string): string =>
  /[\\\n\r]/.test(value) ? `E${escapedLiteral(value)}` : quoteLiteral(value);
const regex = (pattern: string): string => text(printPattern(pattern, STYLE));

const standard = standardBasics(
  typeNames({
    text: 'text',
    float: 'double precision',
    decimal: 'numeric',
    varchar: (length) => (length <= LONGEST_VARCHAR ? `varchar(${length})` : undefined),
  }),
);

export const POSTGRESQL_BASICS: Basics = {
  ...standard,
  text,
  concat: call('concat'),
  trim: call('btrim'),
  matches: (value, pattern) => `(${value} ~ ${regex(pattern)})`,
  extract: (value, pattern, group) =>
    `nullif((regexp_match(${value}, ${regex(`(${pattern})`)}))[${group + 1}], '')`,
  replaceAll: (value, pattern, by) =>
    `regexp_replace(${value}, ${regex(pattern)}, ${text(printReplacement(pattern, by, STYLE))}, 'g')`,
  // A double becomes a numeric by way of its first 15 digits.
  decimalText: (double) => `${double}::numeric::text`,
  datePart: (unit, datetime) => standard.cast(`floor(date_part('${unit}', ${datetime}))`, INTEGER),
  addDays: (date, days) => `(${date} + ${standard.cast(days, INTEGER)})`,
  addSeconds: (datetime, seconds) => `(${datetime} + ${seconds} * interval '1 second')`,
  now: "date_trunc('second', localtimestamp)",
  daysBetween: (start, end) => `(${end} - ${start})`,
  datetimeFromIso: call('pg_temp.iso_datetime'),
  dateText: (date) => `to_char(cast(${date} as timestamp), 'YYYY-MM-DD')`,
  datetimeText: (datetime) => `to_char(${datetime}, 'YYYY-MM-DD HH24:MI:SS.US')`,
};

/** The body of `pg_temp.iso_datetime`. There is no year 0. */
export const ISO_DATETIME = `case when x ~ ${regex(REAL_DAY)}
  and x not like '0000%' then cast(x as timestamp) end`;
