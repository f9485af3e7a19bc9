import { parseJsonPath } from '../../../spec/expression/formats/json-path.ts';
import { DATE, DOUBLE, INTEGER } from '../../../spec/target/field-type.ts';
import { NOTHING, STANDARD_COMMANDS } from '../commands.ts';
import type { Dialect } from '../dialect.ts';
import { onlyIf } from '../layout.ts';
import { names } from '../names.ts';
import { type Basics, call, standardBasics, typeNames } from '../portable/basics.ts';
import { isNotTrue, likeWithoutEscapes } from '../portable/conditions.ts';
import { jsonByHand } from '../portable/json.ts';
import { REAL_DAY } from '../portable/read-date.ts';
import { portableValues } from '../portable/values.ts';
import { PERL_STYLE, printPattern, printReplacement, printWithOneGroup } from '../print-pattern.ts';
import { rowsAsSelects, STANDARD_QUERIES } from '../query-syntax.ts';
import { quoteIdentifier, escapedLiteral as text } from '../quote.ts';
import { unnest } from './json-parts.ts';

const NAMES = names({ quoted: quoteIdentifier, longest: 127, folds: 'lower' });
const STYLE = { ...PERL_STYLE, groupMark: '$' } as const;
const MOST_BYTES = 65_535;
const BYTES_IN_CHARACTER = 4;

const standard = standardBasics(
  typeNames({
    text: 'varchar(max)',
    float: 'double precision',
    varchar: (length) => `varchar(${Math.min(length * BYTES_IN_CHARACTER, MOST_BYTES)})`,
  }),
);
const { cast } = standard;

// The flag `p` asks for Perl's syntax, and `e` for the first group.
const regex = (pattern: string): string => text(printPattern(pattern, STYLE));
const firstMatch = (value: string, printed: string): string =>
  `nullif(regexp_substr(${value}, ${text(printed)}, 1, 1, 'pe'), '')`;

/** There was no year 0. */
const REAL_DAY_AND_YEAR = `^(?!0000)${printWithOneGroup(REAL_DAY, 0).slice(1)}`;

const BASICS: Basics = {
  ...standard,
  text,
  extract: (value, pattern, group) => firstMatch(value, printWithOneGroup(pattern, group)),
  decimalsLackExponent: true,
  substring: call('substring'),
  trim: call('btrim'),
  matches: (value, pattern) => `(regexp_instr(${value}, ${regex(pattern)}, 1, 1, 0, 'p') > 0)`,
  replaceAll: (value, pattern, by) =>
    `regexp_replace(${value}, ${regex(pattern)}, ${text(printReplacement(pattern, by, STYLE))}, 1, 'p')`,
  log10: call('log'),
  datePart: (unit, datetime) => cast(`floor(date_part(${unit}, ${datetime}))`, INTEGER),
  addDays: (date, days) => cast(`dateadd(day, ${cast(days, INTEGER)}, ${date})`, DATE),
  addSeconds: (datetime, seconds) => `dateadd(second, ${cast(seconds, INTEGER)}, ${datetime})`,
  now: 'getdate()',
  daysBetween: (start, end) => `datediff(day, ${start}, ${end})`,
  datetimeFromIso: (iso) => `cast(${firstMatch(iso, REAL_DAY_AND_YEAR)} as timestamp)`,
  dateText: (date) => `to_char(${date}, 'YYYY-MM-DD')`,
  datetimeText: (datetime) => `to_char(${datetime}, 'YYYY-MM-DD HH24:MI:SS.US')`,
};

function atPath(value: string, path: string): string {
  return parseJsonPath(path).reduce(
    (json: string, step) =>
      typeof step === 'number'
        ? `json_extract_array_element_text(${json}, ${step}, true)`
        : `json_extract_path_text(${json}, ${text(step)}, true)`,
    value,
  );
}

const VALUES = portableValues(
  BASICS,
  {
    ...likeWithoutEscapes(text),
    // `is` takes a boolean only in a `where`.
    'is not true': isNotTrue,
    '%': (a, b) => `(${a} - ${b} * trunc(${cast(a, DOUBLE)} / nullif(${b}, 0)))`,
    make_datetime: (date, time) => `(${date} + ${time})`,
    sha256: (value) => `sha2(${value}, 256)`,
    json: (...args) => jsonByHand(args, BASICS),
    'is json': call('can_json_parse'),
    json_query: (value, path) => {
      const found = atPath(value, path);
      return onlyIf(`left(${found}, 1) in ('{', '[') and can_json_parse(${found})`, found);
    },
    json_value: (value, path) => {
      const found = atPath(value, path);
      return onlyIf(`left(${found}, 1) not in ('', '{', '[')`, found);
    },
  },
  NAMES.identifier,
);

export const REDSHIFT: Dialect = {
  ...VALUES,
  ...NAMES,
  label: 'Redshift',
  client: { usage: 'psql --dbname DATABASE --file SCRIPT', settings: ['\\set ON_ERROR_STOP on'] },
  preamble: ["set datestyle to 'ISO, YMD'"],
  unnest,
  queries: { ...STANDARD_QUERIES, rows: rowsAsSelects(), nestsWith: false, castsWrittenText: true },
  commands: {
    ...STANDARD_COMMANDS,
    // A view that a failed run left cannot be replaced by one with other columns.
    view: (view, query) => [
      ...STANDARD_COMMANDS.dropView(view),
      `create view ${view} as\n${query}`,
    ],
    addColumn: NOTHING,
    index: NOTHING,
  },
};
