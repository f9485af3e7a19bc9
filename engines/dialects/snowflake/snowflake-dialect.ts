import { parseJsonPath } from '../../../spec/expression/formats/json-path.ts';
import { TEXT } from '../../../spec/target/field-type.ts';
import { NOTHING, STANDARD_COMMANDS } from '../commands.ts';
import type { Dialect } from '../dialect.ts';
import { onlyIf, printCase } from '../layout.ts';
import { names } from '../names.ts';
import { type Basics, call, standardBasics, typeNames } from '../portable/basics.ts';
import { EXTREMES_SKIPPING_NULLS, isNotTrue } from '../portable/conditions.ts';
import { jsonScalar } from '../portable/json.ts';
import { portableValues } from '../portable/values.ts';
import { groupNumber, POSIX_STYLE, printPattern, printReplacement } from '../print-pattern.ts';
import { STANDARD_QUERIES } from '../query-syntax.ts';
import { backslashedLiteral, quoteIdentifier } from '../quote.ts';
import { unnest } from './json-parts.ts';

/** The clients replace `&name`, `<% name %>` and `{{ name }}`, also within quotes. */
const TEMPLATE_MARK = /&|<(?=%)|\{(?=[{%#])|\p{Cc}/gu;
const NAMES = names({
  quoted: quoteIdentifier,
  longest: 255,
  unfit: TEMPLATE_MARK,
  folds: 'upper',
});

const text = (value: string): string => backslashedLiteral(value, TEMPLATE_MARK);
const regex = (pattern: string): string => text(printPattern(pattern, POSIX_STYLE));

const typeName = typeNames({
  decimal: 'number',
  datetime: 'timestamp_ntz(6)',
  time: 'time(6)',
  varchar: (length) => `varchar(${length})`,
});

const BASICS: Basics = {
  ...standardBasics(typeName),
  text,
  tryCast: (value, type) => `try_cast(${value} as ${typeName(type)})`,
  // regexp_like() would ask for all of the text.
  matches: (value, pattern) => `(regexp_instr(${value}, ${regex(pattern)}) > 0)`,
  extract: (value, pattern, group) => {
    const which = group > 0 ? `, 1, 1, 'ce', ${groupNumber(pattern, group, POSIX_STYLE)}` : '';
    return `nullif(regexp_substr(${value}, ${regex(pattern)}${which}), '')`;
  },
  replaceAll: (value, pattern, by) =>
    `regexp_replace(${value}, ${regex(pattern)}, ${text(printReplacement(pattern, by, POSIX_STYLE))})`,
  decimalsLackExponent: true,
  log10: (number) => `log(10, ${number})`,
  addDays: (date, days) => `dateadd(day, ${days}, ${date})`,
  addSeconds: (datetime, seconds) => `dateadd(second, ${seconds}, ${datetime})`,
  now: 'cast(current_timestamp(0) as timestamp_ntz(6))',
  daysBetween: (start, end) => `datediff(day, ${start}, ${end})`,
  // It would take the year 0.
  datetimeFromIso: (iso) => `try_to_timestamp_ntz(replace(${iso}, '0000-', '?'))`,
  dateText: (date) => `to_char(${date}, 'YYYY-MM-DD')`,
  datetimeText: (datetime) => `to_char(${datetime}, 'YYYY-MM-DD HH24:MI:SS.FF6')`,
};

/** A plain cast may drop digits of a double. It then gets the 17 that tell all doubles apart. */
function asText(value: string): string {
  const [plain, variant] = [BASICS.cast(value, TEXT), `to_variant(${value})`];
  const double = `as_double(${variant})`;
  const isCut = `typeof(${variant}) = 'DOUBLE' and ${double} <> try_cast(${plain} as double)`;
  const whole = `to_varchar(${double}, 'FM9.0000000000000000EE')`;
  return `collate(${value === 'null' ? plain : printCase([[isCut, whole]], plain)}, '')`;
}

function atPath(value: string, path: string): string {
  return parseJsonPath(path).reduce(
    (json: string, step) => `get(${json}, ${typeof step === 'number' ? step : text(step)})`,
    `try_parse_json(${value})`,
  );
}

const VALUES = portableValues(
  BASICS,
  {
    ...EXTREMES_SKIPPING_NULLS,
    'is not true': isNotTrue,
    'as text': asText,
    make_datetime: call('timestamp_ntz_from_parts'),
    sha256: (value) => `sha2(${value}, 256)`,
    json: (...args) => `to_json(${call('object_construct_keep_null')(...args)})`,
    'is json': (value) => `(check_json(${value}) is null)`,
    json_query: (value, path) => {
      const found = atPath(value, path);
      return onlyIf(`typeof(${found}) in ('OBJECT', 'ARRAY')`, `to_json(${found})`);
    },
    json_value: (value, path) => {
      const found = atPath(value, path);
      const isNumber = `typeof(${found}) in ('DECIMAL', 'DOUBLE')`;
      const isScalar = `typeof(${found}) not in ('OBJECT', 'ARRAY')`;
      return jsonScalar({ text: BASICS.cast(found, TEXT), isNumber, isScalar }, BASICS);
    },
  },
  NAMES.identifier,
);

const FORMATS = {
  date_input_format: 'AUTO',
  time_input_format: 'AUTO',
  timestamp_input_format: 'AUTO',
  date_output_format: 'YYYY-MM-DD',
  time_output_format: 'HH24:MI:SS.FF6',
  timestamp_output_format: 'YYYY-MM-DD HH24:MI:SS.FF6',
  timestamp_ntz_output_format: 'YYYY-MM-DD HH24:MI:SS.FF6',
};

export const SNOWFLAKE: Dialect = {
  ...VALUES,
  ...NAMES,
  label: 'Snowflake',
  client: {
    usage: 'snowsql -o exit_on_error=true -d DATABASE -s SCHEMA -f SCRIPT',
    comment: (line) => line.replace(/&(?=\S)|<(?=%)|\{(?=[{%#])/g, '$& '),
  },
  preamble: Object.entries(FORMATS).map(([name, it]) => `alter session set ${name} = '${it}'`),
  unnest,
  queries: { ...STANDARD_QUERIES, anyOrder: 'null' },
  commands: {
    ...STANDARD_COMMANDS,
    // A bare name would move the table to the session's schema.
    rename: (table, to) => [`alter table ${table} rename to ${to.table}`],
    // It takes only some correlated subqueries, and any join.
    deleteMatching: ({ table, from, on }) => [`delete from ${table}\nusing ${from}\nwhere ${on}`],
    index: NOTHING,
    undoesTables: false,
  },
};
