import { INTEGER } from '../../../spec/target/field-type.ts';
import { type Basics, call, standardBasics, typeNames } from '../portable/basics.ts';
import { PERL_STYLE, printPattern, printReplacement } from '../print-pattern.ts';
import { quoteLiteral } from '../quote.ts';

const regex = (pattern: string): string => quoteLiteral(printPattern(pattern, PERL_STYLE));

const standard = standardBasics(typeNames());

export const DUCKDB_BASICS: Basics = {
  ...standard,
  text: quoteLiteral,
  concat: call('concat'),
  matches: (text, pattern) => `regexp_matches(${text}, ${regex(pattern)})`,
  extract: (text, pattern, group) =>
    `nullif(regexp_extract(${text}, ${regex(pattern)}, ${group}), '')`,
  replaceAll: (text, pattern, by) => {
    const replacement = quoteLiteral(printReplacement(pattern, by, PERL_STYLE));
    return `regexp_replace(${text}, ${regex(pattern)}, ${replacement}, 'g')`;
  },
  remainder: (a, b) => `(${a} % ${b})`,
  decimalText: (double) => `decimal_text(${double})`,
  addDays: (date, days) => `(${date} + ${standard.cast(days, INTEGER)})`,
  addSeconds: (datetime, seconds) => `(${datetime} + to_seconds(${seconds}))`,
  now: "date_trunc('second', localtimestamp)",
  daysBetween: (start, end) => `date_diff('day', ${start}, ${end})`,
  datetimeFromIso: (text) => `try_cast(${text} as timestamp)`,
  dateText: (date) => `cast(${date} as varchar)`,
  datetimeText: (datetime) => `strftime(${datetime}, '%Y-%m-%d %H:%M:%S.%f')`,
};
