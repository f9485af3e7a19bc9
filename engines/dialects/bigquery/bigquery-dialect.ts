import { DOUBLE, type FieldType, TEXT } from '../../../spec/target/field-type.ts';
import { keyColumns, NOTHING, type PrintedKey, STANDARD_COMMANDS } from '../commands.ts';
import type { Dialect } from '../dialect.ts';
import { onlyIf, printList } from '../layout.ts';
import { names } from '../names.ts';
import { type Basics, call, standardBasics, typeNames } from '../portable/basics.ts';
import { EXTREMES_SKIPPING_NULLS, likeWithoutEscapes } from '../portable/conditions.ts';
import { jsonScalar, quotedPath } from '../portable/json.ts';
import { ifPositive } from '../portable/texts.ts';
import { portableValues } from '../portable/values.ts';
import { PERL_STYLE, printPattern, printReplacement, printWithOneGroup } from '../print-pattern.ts';
import { STANDARD_QUERIES, valueLists } from '../query-syntax.ts';
import { backslashedLiteral, backslashedName } from '../quote.ts';
import { parsed, unnest } from './json-parts.ts';

const NAMES = names({
  quoted: backslashedName,
  longest: 300,
  unfit: /[^\p{L}\p{M}\p{N}_ &%=+:'<>#|-]/gu,
  unfitInTable: /[^\p{L}\p{M}\p{N}_ -]/gu,
});

const text = (value: string): string => backslashedLiteral(value, /\p{Cc}/gu);
const regex = (pattern: string): string => text(printPattern(pattern, PERL_STYLE));

const typeName = typeNames({
  text: 'string',
  integer: 'int64',
  bigint: 'int64',
  float: 'float64',
  decimal: 'bignumeric',
  boolean: 'bool',
  datetime: 'datetime',
});

/** Only a column can have a precision. */
const cast = (value: string, type: FieldType): string =>
  `cast(${value} as ${typeName(type).replace(/\(.*/, '')})`;

const BASICS: Basics = {
  ...standardBasics(typeName),
  text,
  cast,
  position: call('strpos'),
  matches: (value, pattern) => `regexp_contains(${value}, ${regex(pattern)})`,
  extract: (value, pattern, group) =>
    `nullif(regexp_extract(${value}, ${text(printWithOneGroup(pattern, group))}), '')`,
  replaceAll: (value, pattern, by) =>
    `regexp_replace(${value}, ${regex(pattern)}, ${text(printReplacement(pattern, by, PERL_STYLE))})`,
  decimalText: (_, exact) => cast(exact, TEXT),
  datePart: (unit, datetime) => `extract(${unit} from ${datetime})`,
  addDays: (date, days) => `date_add(${date}, interval ${days} day)`,
  addSeconds: (datetime, seconds) => `datetime_add(${datetime}, interval ${seconds} second)`,
  now: 'datetime_trunc(current_datetime(), second)',
  daysBetween: (start, end) => `date_diff(${end}, ${start}, day)`,
  // A time of day must have its seconds.
  datetimeFromIso: (iso) =>
    `safe_cast(${BASICS.replaceAll(iso, '( [0-9]+:[0-9]+)$', '\\1:00')} as datetime)`,
  dateText: (date) => cast(date, TEXT),
  datetimeText: (datetime) => `format_datetime('%E4Y-%m-%d %H:%M:%E6S', ${datetime})`,
};

const VALUES = portableValues(
  BASICS,
  {
    ...likeWithoutEscapes(text),
    ...EXTREMES_SKIPPING_NULLS,
    'as text': (value) => `collate(${cast(value, TEXT)}, '')`,
    // No window is partitioned by a double. Adding zero turns -0 into 0.
    'as partition': (number) => cast(`${number} + 0`, TEXT),
    '%': (a, b) => `(${a} - ${b} * trunc(${cast(a, DOUBLE)} / nullif(${b}, 0)))`,
    split_part: (value, separator, place) =>
      ifPositive([place], `nullif(split(${value}, ${separator})[safe_ordinal(${place})], '')`),
    make_datetime: call('datetime'),
    md5: (value) => `to_hex(md5(${value}))`,
    sha256: (value) => `to_hex(sha256(${value}))`,
    json: (...args) => `to_json_string(${call('json_object')(...args)})`,
    'is json': (value) => `(${parsed(value)} is not null)`,
    json_query: (value, path) => {
      const found = `json_query(${parsed(value)}, ${text(quotedPath(path))})`;
      return onlyIf(`json_type(${found}) in ('object', 'array')`, `to_json_string(${found})`);
    },
    json_value: (value, path) => {
      const found = `${parsed(value)}, ${text(quotedPath(path))}`;
      const isNumber = `json_type(json_query(${found})) = 'number'`;
      return jsonScalar({ text: `json_value(${found})`, isNumber, isScalar: 'true' }, BASICS);
    },
  },
  NAMES.identifier,
);

/** A table takes only five changes in ten seconds, so its foreign keys come as one, as do its new columns. */
function additionsTogether(statements: readonly string[]): string[] {
  const joined: string[] = [];
  for (const statement of statements) {
    const [start, table] = /^(alter table .*?) add (?:constraint|column) /.exec(statement) ?? [];
    const last = joined.at(-1);
    if (start && table && last?.startsWith(start)) {
      joined.splice(-1, 1, `${last.slice(0, -1)},\n ${statement.slice(table.length)}`);
    } else joined.push(statement);
  }
  return joined;
}

const canBeKey = ({ columns }: PrintedKey): boolean =>
  columns.every(({ type }) => !['float64', 'time'].includes(typeName(type)));

export const BIGQUERY: Dialect = {
  ...VALUES,
  ...NAMES,
  label: 'BigQuery',
  client: {
    usage: 'bq query --use_legacy_sql=false --dataset_id=DATASET < SCRIPT',
    together: additionsTogether,
    longestScript: 1_024_000,
  },
  preamble: [],
  unnest,
  queries: {
    ...STANDARD_QUERIES,
    tableHidesColumn: true,
    oneRow: 'unnest([1])',
    rows: (rows, columns, name) => {
      const structs = valueLists(rows, columns).map((values) => `struct(${values})`);
      return `(select * from unnest([${printList(structs)}])) as ${name}`;
    },
  },
  commands: {
    ...STANDARD_COMMANDS,
    // A view would not find a table in the session's own dataset.
    view: (view, query) => [`create or replace table ${view} as\n${query}`],
    lastingView: (view, query) => [
      `create or replace ${view.includes('`.`') ? 'view' : 'table'} ${view} as\n${query}`,
    ],
    dropView: STANDARD_COMMANDS.dropTable,
    partitioning: {
      clause: (_, { name, type }) => `partition by ${type.kind}_trunc(${name}, month)`,
    },
    index: NOTHING,
    primaryKey: (key) =>
      canBeKey(key)
        ? [`alter table ${key.table} add primary key ${keyColumns(key)} not enforced`]
        : [],
    foreignKey: (key, parent) =>
      parent.startsWith(`${key.table} `) || !canBeKey(key)
        ? []
        : STANDARD_COMMANDS.foreignKey(key, `${parent} not enforced`),
    commit: ['commit transaction'],
    undoesTables: false,
  },
};
