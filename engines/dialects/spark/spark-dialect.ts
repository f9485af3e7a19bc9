import { INTEGER, TEXT } from '../../../spec/target/field-type.ts';
import { NOTHING, refuseBy, STANDARD_COMMANDS } from '../commands.ts';
import type { Dialect } from '../dialect.ts';
import { names } from '../names.ts';
import { type Basics, call, standardBasics, typeNames } from '../portable/basics.ts';
import { likeWithoutEscapes } from '../portable/conditions.ts';
import { jsonScalar, lacksZero, pairsOf } from '../portable/json.ts';
import { portableValues } from '../portable/values.ts';
import { PERL_STYLE, printPattern, printReplacement } from '../print-pattern.ts';
import { STANDARD_QUERIES } from '../query-syntax.ts';
import { backticked } from '../quote.ts';
import { withCapitalSharpS, withoutFickleCapitals } from '../same-as-duckdb.ts';
import { atPath, jsonQuery, unnest } from './json-parts.ts';
import { sparkText as text } from './spark-text.ts';

const STYLE = { ...PERL_STYLE, groupMark: '$' } as const;
const NAMES = names({
  quoted: backticked,
  longest: 128,
  unfit: /[\p{Cc}$`]/gu,
  unfitInTable: /\W/gu,
});

const regex = (pattern: string): string => text(printPattern(pattern, STYLE));

const standard = standardBasics(
  typeNames({
    text: 'string',
    integer: 'int',
    datetime: 'timestamp_ntz',
    time: 'string',
  }),
);

const BASICS: Basics = {
  ...standard,
  text,
  hasTime: false,
  concat: (...texts) => call('concat_ws')("''", ...texts),
  trim: call('trim'),
  trimEnd: (value, character) => `trim(trailing '${character}' from ${value})`,
  matches: (value, pattern) => `regexp_like(${value}, ${regex(pattern)})`,
  extract: (value, pattern, group) =>
    `nullif(regexp_extract(${value}, ${regex(pattern)}, ${group}), '')`,
  replaceAll: (value, pattern, by) =>
    `regexp_replace(${value}, ${regex(pattern)}, ${text(printReplacement(pattern, by, STYLE))})`,
  addDays: (date, days) => `date_add(${date}, ${standard.cast(days, INTEGER)})`,
  addSeconds: (datetime, seconds) => `(${datetime} + ${seconds} * interval '1' second)`,
  now: "cast(date_trunc('second', current_timestamp()) as timestamp_ntz)",
  daysBetween: (start, end) => `datediff(${end}, ${start})`,
  // There is no year 0.
  datetimeFromIso: (iso) => `try_cast(replace(${iso}, '0000-', '?') as timestamp_ntz)`,
  dateText: (date) => standard.cast(date, TEXT),
  datetimeText: (datetime) => `date_format(${datetime}, 'yyyy-MM-dd HH:mm:ss.SSSSSS')`,
};

const VALUES = portableValues(
  BASICS,
  {
    ...likeWithoutEscapes(text),
    upper: (value) => `upper(${withCapitalSharpS(value)})`,
    lower: (value) => `lower(${withoutFickleCapitals(value)})`,
    'as text': (value) => `collate(cast(${value} as string), 'UTF8_BINARY')`,
    sha256: (value) => `sha2(${value}, 256)`,
    json: (...args) => {
      const pairs = pairsOf(args).flatMap(([name, value]) => [name, standard.cast(value, TEXT)]);
      return `to_json(${call('map')(...pairs)})`;
    },
    'is json': (value) => `(try_parse_json(${value}) is not null and ${lacksZero(value, BASICS)})`,
    json_query: jsonQuery,
    json_value: (value, path) => {
      const found = atPath(value, path);
      const isOf = (types: string): string => `schema_of_variant(${found}) rlike '^(${types})'`;
      const isNumber = isOf('DECIMAL|DOUBLE');
      const isScalar = `not ${isOf('OBJECT|ARRAY|VOID')}`;
      return jsonScalar({ text: standard.cast(found, TEXT), isNumber, isScalar }, BASICS);
    },
  },
  NAMES.identifier,
);

/** Only Delta and its like can change or delete rows. */
function rewrite(table: string, query: string, spare: string): string[] {
  return [
    `drop table if exists ${spare}`,
    `create table ${spare} as\n${query}`,
    `insert overwrite ${table} by name select * from ${spare}`,
    `drop table ${spare}`,
  ];
}

/** Spark from 4.0, and Databricks. */
export const SPARK: Dialect = {
  ...VALUES,
  ...NAMES,
  label: 'Spark and Databricks',
  client: {
    usage: 'spark-sql --database DATABASE -f SCRIPT',
    // A backslash at its end would carry the comment into the next line.
    comment: (line) => line.replaceAll('${', '$ {').replace(/\\$/, '\\ .'),
  },
  preamble: [
    'set spark.sql.ansi.enabled = true',
    "set time zone 'UTC'",
    // Delta takes a column with a space in its name only so.
    'set spark.databricks.delta.properties.defaults.columnMapping.mode = name',
  ],
  unnest,
  queries: {
    ...STANDARD_QUERIES,
    anyOrder: 'null',
    // `row_number()` would bring every row to one machine.
    anyNumber: 'monotonically_increasing_id() + 1',
  },
  commands: {
    ...STANDARD_COMMANDS,
    rewrite,
    delete: (table, condition, spare) =>
      rewrite(table, `select * from ${table}\nwhere (${condition}) is not true`, spare),
    rename: (table, to) => [`alter table ${table} rename to ${to.table}`],
    refuse: refuseBy('raise_error'),
    addColumn: NOTHING,
    index: NOTHING,
    primaryKey: NOTHING,
    foreignKey: NOTHING,
    begin: [],
    commit: [],
    undoesTables: false,
  },
};
