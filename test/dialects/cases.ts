import { csvOf } from '../csv.ts';
import { DIALECT_CASES as JSON_CASES } from '../entities/unnest-cases.ts';
import { REJECTIONS, ROW, source, VALUES } from '../load/expression-cases.ts';
import { PEOPLE, stemMapping, VOCABULARY_FILES } from '../load/small-vocabulary.ts';
import { FILES, MAPPINGS, PARTS } from '../relations/cases.ts';
import { DATE_FORMATS, DATES, NUMBERS, TEXTS } from './awkward-values.ts';
import { STAR_CASE } from './star-case.ts';

// Each case is a spec and its files. Other tests hold DuckDB to what they should give.

const numbered = (values, each) => Object.fromEntries(values.map((it, n) => [`c${n}`, each(it)]));
const fileOf = (values) => ({ 's.csv': csvOf(values.map((x, n) => ({ n: n + 1, x }))) });
const quoted = (text) => `'${text.replaceAll("'", "''")}'`;

/** A table with a column for each expression, and a row for each row of `from`. */
function showing(to, expressions, from = 's.csv', n = 'n') {
  return {
    table: [to, { n: 'integer', ...numbered(expressions, () => 'text') }],
    mapping: { from, to, fields: { n, ...numbered(expressions, (it) => ({ expression: it })) } },
  };
}

function copying(type, at) {
  const to = `copy${at}`;
  return {
    table: [to, { n: 'integer', y: type.split(' of ')[0] }],
    mapping: { from: 's.csv', to, fields: { n: 'n', y: type.split(' of ')[1] ?? 'x' } },
  };
}

function specOf(tables, more = {}) {
  return {
    tables: Object.fromEntries(tables.map(({ table }) => table)),
    mappings: tables.map(({ mapping }) => mapping),
    ...more,
  };
}

const inForties = (list) =>
  Array.from({ length: Math.ceil(list.length / 40) }, (_, at) => list.slice(at * 40, at * 40 + 40));

const rejections = Object.keys(REJECTIONS);
export const HOSTILE = `a'b\\' :x :'y' \\q \\g \${z} $(w) &v /* -- "\`;\nGO\n/\n\\`;

export const CASES = {
  'every function': {
    parts: specOf(
      inForties(Object.keys(VALUES)).map((some, at) => showing(`t${at}`, some, 's.csv', 'id')),
      { source },
    ),
    files: { 's.csv': csvOf([ROW]) },
  },

  'values that reject their rows': {
    parts: specOf(
      [
        showing(
          't',
          [
            `case ${rejections.map((it, at) => `when id = ${at} then cast(${it} as text)`).join(' ')} end`,
          ],
          's.csv',
          'id',
        ),
      ],
      { source },
    ),
    files: { 's.csv': csvOf(rejections.map((_, id) => ({ ...ROW, id }))) },
  },

  dates: {
    parts: specOf([
      showing('read', [
        ...['datetime', 'date', 'time'].map((type) => `try_cast(x as ${type})`),
        ...DATE_FORMATS.map((format) => `try_cast(x as datetime, '${format}')`),
      ]),
      showing('worked', [
        "date_add(cast(x as datetime), 13, 'month')",
        "date_add(cast(x as datetime), -100000, 'second')",
        "date_diff('2000-02-29', x, 'year')",
        "date_trunc(x, 'week')",
        "format_date(x, 'YYYY-MM-DDTHH:MI:SSZ')",
      ]),
      ...['date', 'datetime', 'time'].map(copying),
    ]),
    files: fileOf(DATES),
  },

  numbers: {
    parts: specOf([
      showing('read', [
        ...['integer', 'boolean'].map((type) => `try_cast(x as ${type})`),
        ...['decimal point', 'decimal comma', 'thousands commas'].flatMap((format) => [
          `try_cast(try_cast(x as number, '${format}') as text)`,
          `try_cast(x as integer, '${format}')`,
        ]),
      ]),
      showing('worked', [
        'x * 100',
        'x / 3',
        'x % 0.05',
        'x - 100',
        'round(x, 2)',
        'round(x, -1)',
        'round(x, n % 4)',
        'floor(x)',
        'ceil(x)',
        'trunc(x)',
        'sqrt(abs(x))',
      ]),
      showing(
        'whole',
        ['+ 1', '* -2', '% -1', '% 7'].map((it) => `cast(x as integer) ${it}`),
      ),
      ...['integer', 'bigint', 'float', 'numeric(4,1)', 'numeric(30,20) of x + 0.1'].map(copying),
    ]),
    files: fileOf(NUMBERS),
  },

  'text, its case, its spaces and its order': {
    parts: specOf([
      showing('worked', [
        'x',
        'upper(x)',
        'lower(x)',
        'length(x)',
        'trim(x)',
        'left(x, 1)',
        'right(x, 2)',
        "x = 'a'",
        "x = 'a '",
        "x like 'a%'",
        "x like '_\\%'",
        "x < 'b'",
        "greatest(x, 'Z')",
        "replace(x, 'a', '')",
        "position(x, 'A')",
        "split_part(x, 'a', 2)",
        "lpad(x, 3, 'é')",
        'md5(x)',
        "regexp_like(x, '^a$')",
        "regexp_like(x, '^.$')",
        "regexp_like(x, '\\w\\s')",
        "regexp_extract(x, '([\\]\\\\^&-]+|é)')",
        "regexp_replace(x, '[^a-z]', '_')",
        `x || ${quoted(HOSTILE)}`,
        "case when x like '{%' then json_value(x, '$.a') end",
      ]),
      {
        table: ['keyed', { id: 'integer key', x: 'varchar(3)', kind: 'integer' }],
        mapping: {
          from: 's.csv',
          to: 'keyed',
          key: 'x',
          logic: HOSTILE,
          fields: {
            x: 'x',
            kind: {
              from: 'x',
              values: { a: 1, A: 2, é: 3, '': 4, [HOSTILE]: 5 },
              else: 0,
              logic: HOSTILE,
            },
          },
        },
      },
    ]),
    files: fileOf([...TEXTS, HOSTILE]),
  },

  'every step of a relation': {
    parts: specOf(
      Object.entries(MAPPINGS).map(([id, { from, steps, show }], at) => {
        const { table, mapping } = showing(`t${at}`, show, from, '0');
        return { table, mapping: { ...mapping, id, from, steps } };
      }),
      PARTS,
    ),
    files: FILES,
  },

  ...JSON_CASES,

  'every part of a calendar and a bridge': STAR_CASE,

  'concepts, the stem table and an era': {
    parts: {
      mappings: [PEOPLE, stemMapping('events.csv'), { preset: 'condition_era' }],
    },
    files: {
      'people.csv': 'id\np\nP\n',
      'events.csv': csvOf(
        Object.values(VOCABULARY_FILES)[0]
          .split('\n')
          .slice(1, -1)
          .flatMap((line) => [line.split(',')[1], line.split(',')[1].toUpperCase()])
          .map((code, at) => ({ who: 'pPq'[at % 3], day: `2020-0${(at % 9) + 1}-01`, code })),
      ),
    },
    vocabulary: VOCABULARY_FILES,
  },
};
