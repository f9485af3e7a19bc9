import { DATETIME, DOUBLE, INTEGER } from '../../../spec/target/field-type.ts';
import { refuseBy, STANDARD_COMMANDS } from '../commands.ts';
import type { Dialect } from '../dialect.ts';
import { indent, printCase, printList } from '../layout.ts';
import { bareOr, names } from '../names.ts';
import { call } from '../portable/basics.ts';
import { likeWithoutEscapes } from '../portable/conditions.ts';
import { jsonScalar, pairsOf } from '../portable/json.ts';
import { readUsualFirst } from '../portable/read-date.ts';
import { portableValues } from '../portable/values.ts';
import { STANDARD_QUERIES } from '../query-syntax.ts';
import { quoteIdentifier } from '../quote.ts';
import { exactScale } from '../read-number.ts';
import { withCapitalSharpS, withoutFickleCapitals } from '../same-as-duckdb.ts';
import { keptKey, lastingView } from './blocks.ts';
import { emptyTables } from './empty-tables.ts';
import { FIND_SOURCE } from './find-source.ts';
import { arrows, JSON_PART, jsonQuery, unnest } from './json-parts.ts';
import { PARTITIONING } from './partitions.ts';
import { POSTGRESQL_BASICS as BASICS, ISO_DATETIME } from './postgresql-basics.ts';
import { readDouble } from './read-double.ts';

const NAMES = names({ quoted: bareOr(quoteIdentifier), longest: 63, folds: 'lower' });

const byBytes = (text: string): string => `(${text} collate "C")`;

/** ICU knows the letters of every alphabet, whatever the database's own locale. */
const inUnicode = (name: string, text: string): string =>
  byBytes(`${name}(${text} collate "und-x-icu")`);

const VALUES = portableValues(
  BASICS,
  {
    ...likeWithoutEscapes(BASICS.text),
    'as text': (value) => byBytes(`cast(${value} as text)`),
    'by bytes': byBytes,
    upper: (text) => inUnicode('upper', withCapitalSharpS(text)),
    lower: (text) => inUnicode('lower', withoutFickleCapitals(text)),
    '%': (a, b) => BASICS.cast(`mod(${a}::numeric, nullif(${b}::numeric, 0))`, DOUBLE),
    make_datetime: (date, time) => `(${date} + ${time})`,
    sha256: (text) => `encode(sha256(convert_to(${text}, 'UTF8')), 'hex')`,
    // A function takes at most 100 arguments, and an array any number.
    json: (...args) => {
      const pairs = pairsOf(args).flatMap(([name, value]) => [name, `cast(${value} as text)`]);
      return `cast(json_object(cast(array[${printList(pairs)}] as text[])) as text)`;
    },
    'is json': (text) => `(pg_temp.read_json(${text}) is not null)`,
    json_query: jsonQuery,
    json_value: (text, path) => `pg_temp.json_text(pg_temp.read_json(${text})${arrows(path)})`,
  },
  NAMES.identifier,
);

/** It lasts as long as the session, and leaves nothing in the database. */
function routine(signature: string, result: string, body: string): string {
  return `create or replace function pg_temp.${signature} returns ${result}
language sql stable parallel safe as $$\n${indent(`select ${body}`)}\n$$`;
}

const JSON_TEXT = jsonScalar(
  {
    text: "(x #>> '{}')",
    isNumber: "jsonb_typeof(x) = 'number'",
    isScalar: "jsonb_typeof(x) in ('string', 'number', 'boolean')",
  },
  BASICS,
);

const READ_DATETIME = readUsualFirst('x', BASICS.cast('x', DATETIME), BASICS);

/** Plain digits need no detour by a numeric, which takes three times as long. */
const READ_INTEGER = printCase(
  [[BASICS.matches('x', String.raw`^\d{1,9}$`), BASICS.cast('x', INTEGER)]],
  VALUES.convert('x', { from: 'text', to: INTEGER }),
);

export const POSTGRESQL: Dialect = {
  ...VALUES,
  ...NAMES,
  label: 'PostgreSQL',
  client: { usage: 'psql --dbname DATABASE --file SCRIPT', settings: ['\\set ON_ERROR_STOP on'] },
  preamble: [
    "set client_encoding to 'UTF8'",
    'set client_min_messages to warning',
    "set datestyle to 'ISO, YMD'",
    'set extra_float_digits to 3',
    // Compiling the long expressions of a load takes longer than it saves.
    'set jit to off',
    // The planner cannot guess how many rows pass a step, and a low guess makes a join quadratic.
    'set enable_nestloop to off',
    // It needs shared memory, of which a container often has 64 MB.
    'set enable_parallel_hash to off',
    routine('iso_datetime(x text)', 'timestamp', ISO_DATETIME),
    routine('read_datetime(x text)', 'timestamp', READ_DATETIME),
    routine('read_integer(x text)', 'integer', READ_INTEGER),
    routine('read_number(x text)', 'double precision', readDouble('x')),
    routine('json_part(x json)', 'text', JSON_PART),
    routine('json_text(x jsonb)', 'text', JSON_TEXT),
    `create or replace function pg_temp.read_json(x text) returns jsonb
language plpgsql stable as $$
  begin return cast(x as jsonb); exception when data_exception then return null; end
$$`,
    `create or replace function pg_temp.refuse(problem text) returns text
language plpgsql as $$ begin raise '%', problem; end $$`,
  ],
  convert(value, conversion): string {
    const { from, to, format } = conversion;
    const isDouble = ['float', 'decimal'].includes(to.kind) && exactScale(to) === undefined;
    if (from === 'text' && isDouble) {
      return format ? readDouble(value, format) : call('pg_temp.read_number')(value);
    }
    const hasRoutine = from === 'text' && !format && ['datetime', 'integer'].includes(to.kind);
    return hasRoutine ? call(`pg_temp.read_${to.kind}`)(value) : VALUES.convert(value, conversion);
  },
  unnest,
  queries: {
    ...STANDARD_QUERIES,
    order: (value, direction) => [direction ? `${value} desc nulls last` : value],
    // A bare 0 has yet to be cast when the planner looks, which keeps the step on one core.
    fence: { after: "offset '0'" },
  },
  findSource: FIND_SOURCE,
  commands: {
    ...STANDARD_COMMANDS,
    partitioning: PARTITIONING,
    analyze: (table) => `analyze ${table}`,
    // The usual sample of 30,000 rows takes longer than storing them did.
    analyzeRoughly: (table) => [
      'set default_statistics_target to 10',
      `analyze ${table}`,
      'reset default_statistics_target',
    ],
    refuse: refuseBy('pg_temp.refuse'),
    emptyTables,
    keptKey,
    lastingView,
    indexesSomeRows: true,
  },
};
