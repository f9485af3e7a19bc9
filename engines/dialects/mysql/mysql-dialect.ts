import { DATETIME, TEXT } from '../../../spec/target/field-type.ts';
import {
  assignments,
  firstProblem,
  keyColumns,
  type PrintedKey,
  STANDARD_COMMANDS,
} from '../commands.ts';
import type { Dialect } from '../dialect.ts';
import { onlyIf } from '../layout.ts';
import { names } from '../names.ts';
import { call } from '../portable/basics.ts';
import { EXTREMES_SKIPPING_NULLS, likeWithoutEscapes } from '../portable/conditions.ts';
import { jsonScalar, lacksZero, quotedPath } from '../portable/json.ts';
import { readUsualFirst } from '../portable/read-date.ts';
import { ifPositive } from '../portable/texts.ts';
import { portableValues } from '../portable/values.ts';
import { orderByNullness, rowsAsSelects, STANDARD_QUERIES } from '../query-syntax.ts';
import { backticked } from '../quote.ts';
import { withCapitalSharpS } from '../same-as-duckdb.ts';
import { jsonQuery, unnest } from './json-parts.ts';
import { MYSQL_BASICS as BASICS } from './mysql-basics.ts';
import { SWAPPING } from './swap-tables.ts';
import { addColumn, keptKey } from './unless-found.ts';

/** Text is equal only byte for byte, spaces at its end included. Each server skips the other's name. */
const BY_BYTES = '/*M! collate utf8mb4_nopad_bin */ /*!80017 collate utf8mb4_0900_bin */';
const TABLE_OPTIONS = `character set utf8mb4 ${BY_BYTES}`;
/** The characters of a long text that an index holds. */
const INDEXED = 190;

const NAMES = names({
  quoted: backticked,
  longest: 64,
  unfit: /[\p{Cc}\\*\u{10000}-\u{10ffff}]| $/gu,
});

/** A cast gives text the session's collation. */
const asText = (value: string): string => BASICS.cast(value, TEXT);

const VALUES = portableValues(
  BASICS,
  {
    ...likeWithoutEscapes(BASICS.text),
    ...EXTREMES_SKIPPING_NULLS,
    'by bytes': asText,
    // Within a view, a cast would not keep that collation.
    'as text': (value) => `(${asText(value)} ${BY_BYTES})`,
    upper: (text) => `upper(${withCapitalSharpS(text)})`,
    split_part: (text, separator, place) => {
      const upTo = (count: string): string => `substring_index(${text}, ${separator}, ${count})`;
      const part = `substr(${upTo(place)}, char_length(${upTo(`${place} - 1`)})
  + if(${place} > 1, char_length(${separator}), 0) + 1)`;
      return ifPositive([place], BASICS.orNull(part));
    },
    make_datetime: (date, time) => `cast(timestamp(${date}, ${time}) as datetime(6))`,
    sha256: (text) => `sha2(${text}, 256)`,
    json: (...args) => asText(call('json_object')(...args)),
    'is json': (text) => `(json_valid(${text}) = 1 and ${lacksZero(text, BASICS)})`,
    json_query: jsonQuery,
    json_value: (text, path) => {
      const found = `json_extract(${text}, ${BASICS.text(quotedPath(path))})`;
      const value = {
        text: asText(`json_unquote(${found})`),
        isNumber: `json_type(${found}) in ('INTEGER', 'DOUBLE', 'DECIMAL')`,
        isScalar: `json_type(${found}) not in ('OBJECT', 'ARRAY', 'NULL')`,
      };
      return onlyIf(`json_valid(${text})`, jsonScalar(value, BASICS));
    },
  },
  NAMES.identifier,
);

function withPrefixes(key: PrintedKey): PrintedKey {
  const columns = key.columns.map(({ name, type }) => {
    const isLong = type.kind === 'text' && (type.length ?? Number.POSITIVE_INFINITY) > INDEXED;
    return { name: isLong ? `${name}(${INDEXED})` : name, type };
  });
  return { ...key, columns };
}

/** MySQL from 8.0.17, and MariaDB from 10.6. */
export const MYSQL: Dialect = {
  ...VALUES,
  ...NAMES,
  label: 'MySQL and MariaDB',
  client: { usage: 'mariadb DATABASE < SCRIPT   (or mysql)' },
  preamble: [
    `set names utf8mb4 ${BY_BYTES}`,
    "set session sql_mode = 'STRICT_ALL_TABLES,NO_ENGINE_SUBSTITUTION'",
    // Text is sorted by its first bytes only.
    'set session max_sort_length = 8192, sort_buffer_size = 33554432',
    // Otherwise MariaDB joins tables without indexes by comparing each row with each.
    'set session join_buffer_size = 67108864 /*M! , join_cache_level = 4, join_buffer_space_limit = 1073741824 */',
  ],
  convert(value, conversion): string {
    const { from, to, format } = conversion;
    const isPlainDate = from === 'text' && to.kind === 'datetime' && !format;
    if (!isPlainDate) return VALUES.convert(value, conversion);
    return readUsualFirst(value, BASICS.cast(BASICS.trimEnd(value, 'Z'), DATETIME), BASICS);
  },
  unnest,
  queries: {
    ...STANDARD_QUERIES,
    order: orderByNullness,
    rows: rowsAsSelects(),
    fence: { after: 'limit 18446744073709551615' },
  },
  commands: {
    ...STANDARD_COMMANDS,
    createTable: (table, columns, ifMissing) =>
      STANDARD_COMMANDS.createTable(table, `${columns} ${TABLE_OPTIONS}`, ifMissing),
    update: (rows) => [
      `update ${rows.table}\njoin ${rows.from}\n  on ${rows.on}\nset ${assignments(rows, `${rows.name}.`)}`,
    ],
    // With `exists`, MariaDB would read every row of the table.
    deleteMatching: ({ table, from, on }) => [
      `delete ${table} from ${table}\njoin ${from}\n  on ${on}`,
    ],
    index: (key) => STANDARD_COMMANDS.index(withPrefixes(key)),
    primaryKey: (key) => [
      `alter table ${key.table} add primary key ${keyColumns(withPrefixes(key))}`,
    ],
    // Without a name of its own, a foreign key's name follows its table when that is renamed.
    foreignKey: (key, parent) => [
      `alter table ${key.table} add foreign key ${keyColumns(key)} references ${parent}`,
    ],
    // MySQL needs none, and takes this for a comment.
    indexForJoin: (table, column) =>
      `/*M! alter table ${table} add index if not exists (${column}) */`,
    // `signal` needs a stored program. An unknown mode is an error that quotes it, up to a comma.
    refuse: (query) => `set session sql_mode = coalesce((${firstProblem(query)}), @@sql_mode)`,
    keptKey,
    addColumn,
    swapping: SWAPPING,
    begin: ['start transaction'],
    undoesTables: false,
  },
};
