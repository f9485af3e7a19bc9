import { chunk } from 'es-toolkit/array';
import { TEXT } from '../../../spec/target/field-type.ts';
import { assignments, STANDARD_COMMANDS } from '../commands.ts';
import type { Dialect, Template } from '../dialect.ts';
import { indent } from '../layout.ts';
import { names } from '../names.ts';
import { call, chain } from '../portable/basics.ts';
import { CONDITIONS, EXTREMES_SKIPPING_NULLS, isNotTrue } from '../portable/conditions.ts';
import { jsonScalar, pairsOf, quotedPath } from '../portable/json.ts';
import { numberTemplates } from '../portable/numbers.ts';
import { ifPositive } from '../portable/texts.ts';
import { portableValues } from '../portable/values.ts';
import { rowsAsSelects, STANDARD_QUERIES } from '../query-syntax.ts';
import { quoteIdentifier, quoteLiteral } from '../quote.ts';
import { jsonQuery, unnest } from './json-parts.ts';
import { ORACLE_BASICS as BASICS, EMPTY, unlessNull } from './oracle-basics.ts';
import { SQL_PLUS } from './sql-plus.ts';

const NAMES = names({
  quoted: quoteIdentifier,
  longest: 128,
  unfit: /[\p{Cc}"]/gu,
  folds: 'upper',
});
const NUMBERS = numberTemplates(BASICS);
const LONGEST_LIST = 1000;
const [NO_SUCH_TABLE, NAME_IS_TAKEN, HAS_COLUMN] = [-942, -955, -1430];
/** The name is taken, the columns have an index, or the table has that primary or foreign key. */
const HAS_KEY = [NAME_IS_TAKEN, -1408, -2260, -2264, -2275];

function hash(algorithm: string): Template {
  return (value) => unlessNull([value], `lower(rawtohex(standard_hash(${value}, '${algorithm}')))`);
}

function inShortLists(name: 'in' | 'not in', connective: string): Template {
  return (value, ...list) => {
    const tests = chunk(list, LONGEST_LIST).map((some) => CONDITIONS[name](value, ...some));
    return tests.length > 1 ? chain(connective)(...tests) : tests.join('');
  };
}

const VALUES = portableValues(
  BASICS,
  {
    ...EXTREMES_SKIPPING_NULLS,
    in: inShortLists('in', 'or'),
    'not in': inShortLists('not in', 'and'),
    'is not true': isNotTrue,
    md5: hash('MD5'),
    sha256: hash('SHA256'),
    '||': (...texts) => unlessNull(texts, BASICS.join(...texts)),
    '<>': (a, b) =>
      [a, b].includes(EMPTY) ? `length(${a === EMPTY ? b : a}) > 0` : CONDITIONS['<>'](a, b),
    // A cast would cut longer text without a word.
    'as text': (value) => (value === 'null' ? BASICS.cast(value, TEXT) : `to_char(${value})`),
    replace: (value, ...parts) => unlessNull(parts, call('replace')(value, ...parts)),
    'in 15 digits': (value, size) => unlessNull([size], NUMBERS['in 15 digits'](value, size)),
    make_datetime: (date, time) =>
      BASICS.datetimeFromIso(
        unlessNull([date, time], BASICS.join(BASICS.dateText(date), "' '", time)),
      ),
    // instr() would count separators that overlap, so each first becomes one character.
    split_part: (value, separator, place) => {
      const all = `chr(1) || replace(${value}, ${separator}, chr(1)) || chr(1)`;
      const at = (count: string): string => `instr(${all}, chr(1), 1, ${count})`;
      const part = `substr(${all}, ${at(place)} + 1, ${at(`${place} + 1`)} - ${at(place)} - 1)`;
      return unlessNull([separator], ifPositive([place], part));
    },
    json: (...args) =>
      call('json_object')(...pairsOf(args).map(([name, value]) => `key ${name} value ${value}`)),
    'is json': (value) => `(${value} is json (strict))`,
    json_query: jsonQuery,
    json_value: (value, path) => {
      const text = `json_value(${value}, ${BASICS.text(quotedPath(path))})`;
      const isNumber = `json_value(${value}, ${BASICS.text(`${quotedPath(path)}.type()`)}) = 'number'`;
      return jsonScalar({ text, isNumber, isScalar: '1 = 1' }, BASICS);
    },
  },
  NAMES.identifier,
);

/** `if exists` came with Oracle 23. */
function ignoring(codes: readonly number[], command: string): string[] {
  const run = `execute immediate ${quoteLiteral(command)};`;
  const handler = `when others then if sqlcode not in (${codes.join(', ')}) then raise; end if;`;
  return [`begin\n${indent(run)}\nexception\n${indent(handler)}\nend;`];
}

/** Oracle from 19, in a database whose character set is AL32UTF8. */
export const ORACLE: Dialect = {
  ...VALUES,
  ...NAMES,
  label: 'Oracle',
  client: SQL_PLUS,
  preamble: [
    "alter session set nls_calendar = 'GREGORIAN'",
    "alter session set nls_date_format = 'YYYY-MM-DD HH24:MI:SS'",
    "alter session set nls_timestamp_format = 'YYYY-MM-DD HH24:MI:SS.FF'",
    "alter session set nls_timestamp_tz_format = 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM'",
    "alter session set nls_numeric_characters = '.,'",
    'alter session set nls_sort = binary',
    'alter session set nls_comp = binary',
  ],
  unnest,
  queries: {
    ...STANDARD_QUERIES,
    alias: ' ',
    oneRow: 'dual',
    anyOrder: 'null',
    rows: rowsAsSelects(' from dual', ' '),
    qualifiesStar: true,
    hasBooleans: false,
    nestsWith: false,
    limit: (rows) => ({ after: `fetch first ${rows} rows only` }),
    fence: { before: '/*+ no_merge */' },
  },
  commands: {
    ...STANDARD_COMMANDS,
    createTable: (table, columns, ifMissing) => {
      const create = `create table ${table} ${columns}`;
      return ifMissing ? ignoring([NAME_IS_TAKEN], create) : [create];
    },
    // An interval partition takes no null. Without row movement, no update could change a row's month.
    partitioning: {
      clause: (_, { name, required }) =>
        required
          ? `partition by range (${name}) interval (numtoyminterval(1, 'MONTH'))
  (partition before_1900 values less than (date '1900-01-01')) enable row movement`
          : '',
    },
    // Without `purge`, patients' rows would stay in the recycle bin.
    dropTable: (table) => ignoring([NO_SUCH_TABLE], `drop table ${table} purge`),
    dropView: (view) => ignoring([NO_SUCH_TABLE], `drop view ${view}`),
    update: (rows) => [
      `merge into ${rows.table}\nusing ${rows.from}\n  on (${rows.on})\nwhen matched then update set ${assignments(rows)}`,
    ],
    addColumn: (table, column, type) =>
      ignoring([HAS_COLUMN], `alter table ${table} add (${column} ${type})`),
    keptKey: (kind, _key, [command = '']) =>
      ignoring(
        HAS_KEY,
        kind === 'foreign-key' ? `${command} deferrable initially deferred` : command,
      ),
    // Without its table's schema, an index would lie in the user's own.
    index: (key) =>
      STANDARD_COMMANDS.index({ ...key, name: key.table.replace(/"[^"]*"$/, () => key.name) }),
    // The error of a cast would not quote the problem.
    refuse: (query) => {
      const raise = indent('raise_application_error(-20000, it.problem);');
      return `begin\n${indent(`for it in (\n${indent(query)}\n) loop\n${raise}\nend loop;`)}\nend;`;
    },
    begin: [],
    undoesTables: false,
  },
};
