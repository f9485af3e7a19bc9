import { DOUBLE, type FieldType, TEXT } from '../../../spec/target/field-type.ts';
import { keyColumns, NOTHING, refuseBy, STANDARD_COMMANDS } from '../commands.ts';
import type { Conversion, Dialect, Template } from '../dialect.ts';
import { onlyIf } from '../layout.ts';
import { bareOr, names } from '../names.ts';
import { call, constantOf } from '../portable/basics.ts';
import { lacksZero } from '../portable/json.ts';
import { portableValues } from '../portable/values.ts';
import { STANDARD_QUERIES } from '../query-syntax.ts';
import { quoteIdentifier } from '../quote.ts';
import { exactScale } from '../read-number.ts';
import { DECIMAL_MACROS } from './decimal-macros.ts';
import { DUCKDB_BASICS as BASICS } from './duckdb-basics.ts';
import { jsonQuery, jsonValue, unnest } from './json-parts.ts';
import { lastingView } from './lasting-view.ts';
import {
  readDate,
  readExact,
  readIsoDate,
  readNumber,
  readPlainDate,
  readTime,
  readUsualDatetime,
} from './read-text.ts';
import { SCRIPT_FILES } from './script-files.ts';

const DOUBLE_DIGITS = 15;
const NAMES = names({ quoted: bareOr(quoteIdentifier), longest: 4096, unfit: /\0/g });
const PLAIN_DATES = [readUsualDatetime('x'), readIsoDate('x'), readPlainDate('x')];

const { typeName } = BASICS;
const double = (value: string): string => BASICS.cast(value, DOUBLE);

function whole(operator: string): Template {
  return (a, b) => `try(cast(${a} as bigint) ${operator} ${b})`;
}

const VALUES = portableValues(
  BASICS,
  {
    'whole +': whole('+'),
    'whole -': whole('-'),
    'whole *': whole('*'),
    round: (value, decimals) => {
      const rounded = `round_decimal(${double(value)}, cast(${decimals} as integer))`;
      const isKnown = constantOf(decimals) !== undefined;
      return isKnown ? rounded : onlyIf(`${decimals} between -22 and 22`, rounded);
    },
    'in 15 digits': (value, size) => `in_15_digits(${double(value)}, ${size})`,
    make_date: (year, month, day) =>
      onlyIf(`${year} between 1000 and 9999`, `try(make_date(${year}, ${month}, ${day}))`),
    make_datetime: (date, time) => `(${date} + ${time})`,
    trim: call('trimmed'),
    trimmed: call('trimmed'),
    'unless blank': call('unless_blank'),
    'row position': () => 'rowid + 1',
    sha256: call('sha256'),
    json: (...args) => BASICS.cast(call('json_object')(...args), TEXT),
    'is json': (text) => `(json_valid(${text}) and ${lacksZero(text, BASICS)})`,
    json_query: jsonQuery,
    json_value: jsonValue,
  },
  NAMES.identifier,
);

// trim() takes ten times as long as the comparisons that mostly avoid it.
const MACROS = [
  `create or replace temp macro trimmed(x) as
  case when x >= '!' and x not like '% ' then x else nullif(trim(x, ' '), '') end`,
  `create or replace temp macro unless_blank(x) as
  case when x >= '!' or trim(x, ' ') <> '' then x end`,
  `create or replace temp macro plain_datetime(x) as ${call('coalesce')(...PLAIN_DATES)}`,
  ...DECIMAL_MACROS,
];

export const DUCKDB: Dialect = {
  ...VALUES,
  ...NAMES,
  label: 'DuckDB',
  client: {
    usage: `duckdb -bail -cmd "set variable source_folder = 'SOURCE'; set variable vocabulary_folder = 'ATHENA'" target.duckdb < SCRIPT`,
  },
  preamble: MACROS,
  convert,
  unnest,
  queries: STANDARD_QUERIES,
  commands: {
    ...STANDARD_COMMANDS,
    refuse: refuseBy('error'),
    lastingView: lastingView(MACROS),
    store: (table, { steps, result }) => [`create or replace table ${table} as\n${steps}${result}`],
    storeReplaces: true,
    usesViews: true,
    keepsOrder: true,
    // Its indexes serve no join, and it can add no foreign key to a table that exists.
    index: NOTHING,
    foreignKey: NOTHING,
    primaryKey: (key) => [`alter table ${key.table} add primary key ${keyColumns(key)}`],
  },
  ...SCRIPT_FILES,
};

function convert(value: string, conversion: Conversion): string {
  const { from, to, format } = conversion;
  if (to.kind === 'text') {
    return from === 'number' ? `decimal_text(${double(value)})` : BASICS.cast(value, to);
  }
  if (from === 'text') return readText(value, to, format);
  const scale = exactScale(to);
  if (scale === undefined) return VALUES.convert(value, conversion);
  if (from !== 'number') return `try_cast(${value} as ${typeName(to)})`;

  const isSmall = `${value} > -1e${DOUBLE_DIGITS} and ${value} < 1e${DOUBLE_DIGITS}`;
  const rounded = scale === 0 ? `round(${value})` : `round_decimal(${double(value)}, ${scale})`;
  // A wide decimal would show the double's binary tail.
  const isWide = to.kind === 'decimal' && (to.precision ?? 0) > DOUBLE_DIGITS;
  const digits = isWide ? `decimal_text(${double(value)})` : value;
  return onlyIf(`${isSmall} and ${value} = ${rounded}`, `try_cast(${digits} as ${typeName(to)})`);
}

function readText(text: string, to: FieldType, format: string | undefined): string {
  const scale = exactScale(to);
  if (scale !== undefined) return readExact(text, typeName(to), scale, format);
  switch (to.kind) {
    case 'datetime':
      return format ? readDate(text, format) : `plain_datetime(${text})`;
    case 'time':
      return readTime(text);
    case 'boolean':
      return `try_cast(${text} as boolean)`;
    default:
      return readNumber(text, format);
  }
}
