import { didYouMean } from '../names/did-you-mean.ts';
import { FUNCTIONS } from './functions.ts';

/** What other SQL calls it, and how it is written here. */
const OTHER_WORDS = new Map(
  Object.entries({
    substr: 'substring(text, start, length)',
    len: 'length(text)',
    isnull: 'coalesce(value, value)',
    ifnull: 'coalesce(value, value)',
    nvl: 'coalesce(value, value)',
    if: 'case when … then … else … end',
    iif: 'case when … then … else … end',
    date: 'cast(value as date)',
    to_date: "cast(value as date, 'DD/MM/YYYY')",
    strptime: "cast(value as date, 'DD/MM/YYYY')",
    datediff: "days_between(start, end) or date_diff(start, end, 'year')",
    age: "date_diff(start, end, 'year')",
    dateadd: "add_days(date, days) or date_add(date, count, 'month')",
    to_char: "format_date(date, 'DD/MM/YYYY') or cast(value as text)",
    strftime: "format_date(date, 'DD/MM/YYYY')",
    extract: 'year(date), month(date) or day(date)',
    now: 'a parameter: $today',
    today: 'a parameter: $today',
    getdate: 'a parameter: $today',
    instr: 'position(text, part)',
    strpos: 'position(text, part)',
    charindex: 'position(text, part)',
    regexp_matches: 'regexp_like(text, pattern)',
    regexp_substr: 'regexp_extract(text, pattern)',
    json_extract: "json_value(text, '$.key')",
    ltrim: "trim(text) or regexp_replace(text, '^0+', '')",
    rtrim: "trim(text) or regexp_replace(text, '0+$', '')",
    mod: 'number % divisor',
  }),
);

/** The cause and the remedy. */
export function noSuchFunction(written: string): string {
  const name = written.toLowerCase();
  const known = Object.keys(FUNCTIONS);
  const remedy = OTHER_WORDS.has(name)
    ? ` Write ${OTHER_WORDS.get(name)}.`
    : didYouMean(name, known) || ` These exist: ${known.join(', ')}.`;
  return `There is no function "${written}".${remedy}`;
}
