import { DOUBLE, TEXT } from '../../../spec/target/field-type.ts';
import { type Commands, type PrintedKey, STANDARD_COMMANDS } from '../commands.ts';
import type { Dialect, Template } from '../dialect.ts';
import { indent, onlyIf, printCase } from '../layout.ts';
import { names } from '../names.ts';
import { isNotTrue } from '../portable/conditions.ts';
import { jsonByHand } from '../portable/json.ts';
import { ifPositive } from '../portable/texts.ts';
import { portableValues } from '../portable/values.ts';
import { orderByNullness, rowsAsSelects, STANDARD_QUERIES } from '../query-syntax.ts';
import { bracketed } from '../quote.ts';
import { requireShallowCases } from './case-depth.ts';
import { collated, collatingText, inUtf8 } from './collation.ts';
import { jsonQuery, jsonValue, unnest } from './json-parts.ts';
import { partitioning } from './partitions.ts';
import { readText } from './read-text.ts';
import { SQL_SERVER_BASICS as BASICS, BY_BYTES } from './sql-server-basics.ts';

const NAMES = names({ quoted: bracketed, longest: 128, unfit: /[\p{Cc}$]/gu });
/** The characters that the key of an index can have. */
const LONGEST_KEY = 450;
const STARTS_WITH_STEPS = /^(\s|--.*\n|\/\*([^*]|\*(?!\/))*\*\/)*with\b/i;

const { text, cast, length } = BASICS;

/** `least` and `greatest` came with SQL Server 2022. */
function extreme(operator: string): Template {
  return (...values) => {
    const wins = (value: string, index: number): string[] =>
      values.slice(index + 1).map((other) => `(${other} is null or ${value} ${operator} ${other})`);
    const branches = values.map((value, index): [string, string] => [
      [`${value} is not null`, ...wins(value, index)].join(' and '),
      value,
    ]);
    return printCase(branches);
  };
}

function like(operator: string): Template {
  return (value, pattern) => `${value} ${operator} replace(${pattern}, '[', '[[]')`;
}

function hash(algorithm: string): Template {
  return (value) => {
    const bytes = `hashbytes('${algorithm}', ${inUtf8(cast(value, TEXT))})`;
    return collated(`lower(convert(varchar(64), ${bytes}, 2))`);
  };
}

function padding(value: string, size: string, filler: string): string {
  return `coalesce(replicate(${filler}, ${size} - ${length(value)}), N'')`;
}

const VALUES = portableValues(
  BASICS,
  {
    like: like('like'),
    'not like': like('not like'),
    'is not true': isNotTrue,
    least: extreme('<='),
    greatest: extreme('>='),
    md5: hash('MD5'),
    sha256: hash('SHA2_256'),
    'as text': (value) => `(convert(nvarchar(max), ${value}, 126) ${BY_BYTES})`,
    'unless blank': (value) => `nullif(${value}, N'')`,
    '%': (a, b) => `(${a} - ${b} * round(${cast(a, DOUBLE)} / nullif(${b}, 0), 0, 1))`,
    ln: (value) => onlyIf(`${value} > 0`, `log(${value})`),
    magnitude: (result, ...operands) => {
      const sizes = [result, ...operands].map((each) => `abs(${cast(each, DOUBLE)})`);
      return onlyIf(`${result} is not null`, extreme('>=')(...sizes));
    },
    lpad: (value, size, filler) => `(${padding(value, size, filler)} + ${value})`,
    rpad: (value, size, filler) => `(${value} + ${padding(value, size, filler)})`,
    // With each separator as wide as the whole text, every part lies in a stretch of its own.
    split_part: (value, separator, place) => {
      const gap = `replicate(${cast('nchar(1)', TEXT)}, ${length(value)})`;
      const start = `(${place} - 1) * ${length(value)} + 1`;
      const stretch = `substring(replace(${value}, ${separator}, ${gap}), ${start}, ${length(value)})`;
      return ifPositive([place], `nullif(replace(${stretch}, nchar(1), N''), N'')`);
    },
    json: (...args) => jsonByHand(args, BASICS),
    'is json': (value) => `(isjson(${value}) = 1)`,
    json_query: jsonQuery,
    json_value: jsonValue,
  },
  NAMES.identifier,
);

function ifFits(command: Commands['index']): Commands['index'] {
  const fits = ({ type }: PrintedKey['columns'][number]): boolean =>
    type.kind !== 'text' || (type.length ?? Number.POSITIVE_INFINITY) <= LONGEST_KEY;
  return (key) => (key.columns.every(fits) ? command(key) : []);
}

function nameText(identifier: string): string {
  return text(identifier.slice(1, -1).replaceAll(']]', ']'));
}

function ifExists(name: string, type: 'U' | 'V', command: string, not = 'not '): string[] {
  return [`if object_id(${text(name)}, '${type}') is ${not}null\n${indent(command)}`];
}

/** A view's statement takes no database's name, so that must be the session's own. */
function withinDatabase(name: string): string[] {
  return name.match(/\[(?:[^\]]|\]\])*\]/g)?.slice(-2) ?? [name];
}

const dropView: Commands['dropView'] = (name) =>
  ifExists(name, 'V', `drop view ${withinDatabase(name).join('.')}`);

const view: Commands['view'] = (name, query) => [
  ...dropView(name),
  `create view ${withinDatabase(name).join('.')} as\n${query}`,
];

const store: Commands['store'] = (table, { steps, result }) => {
  if (!STARTS_WITH_STEPS.test(result)) {
    return [`${steps}select * into ${table} from (\n${indent(result)}\n) as _result`];
  }
  // Raw SQL may have a `with` of its own, which a view can hold and a subquery cannot.
  const spare = [...withinDatabase(table).slice(0, -1), '[_warren_stage_query]'].join('.');
  return [...view(spare, result), `select * into ${table} from ${spare}`, ...dropView(spare)];
};

const convert: Dialect['convert'] = (value, conversion) =>
  conversion.from === 'text' && conversion.to.kind !== 'text'
    ? readText(value, conversion.to, conversion.format)
    : VALUES.convert(value, conversion);

/** SQL Server from 2017, and Azure SQL. Hashes need 2019. */
export const SQL_SERVER: Dialect = {
  ...collatingText({ ...VALUES, convert }),
  ...NAMES,
  aggregates: { ...VALUES.aggregates, count: (value, over) => `count_big(${value})${over}` },
  label: 'SQL Server',
  client: {
    usage: 'sqlcmd -b -I -f 65001 -S SERVER -d DATABASE -i SCRIPT',
    settings: [':on error exit'],
    end: (command) => {
      requireShallowCases(command);
      // A batch is compiled as a whole, before the tables that it makes exist.
      return `${command};\nGO`;
    },
    comment: (line) => line.replaceAll('$(', '$ ('),
  },
  preamble: ['set nocount on', 'set xact_abort on', 'set language us_english'],
  unnest,
  queries: {
    ...STANDARD_QUERIES,
    order: orderByNullness,
    anyOrder: '(select null)',
    rows: rowsAsSelects(),
    limit: (rows) => ({ before: `top (${rows})` }),
    fence: { before: 'top (9223372036854775807)' },
    storesUnordered: true,
    hasBooleans: false,
    nestsWith: false,
  },
  commands: {
    ...STANDARD_COMMANDS,
    createTable: (table, columns, ifMissing) => {
      const create = `create table ${table} ${columns}`;
      return ifMissing ? ifExists(table, 'U', create, '') : [create];
    },
    dropTable: (table) => ifExists(table, 'U', `drop table ${table}`),
    store,
    view,
    dropView,
    insert: (table, columns, { steps, result }) => [
      `${steps}insert into ${table} ${columns}\n${result}`,
    ],
    rename: (table, { name }) => [`exec sp_rename ${text(table)}, ${nameText(name)}`],
    // `col_length` is not listed for Synapse and PDW.
    addColumn: (table, column, type) => {
      const found = `select 1 from sys.columns where object_id = object_id(${text(table)}) and name = ${nameText(column)}`;
      return [`if not exists (${found})\n${indent(`alter table ${table} add ${column} ${type}`)}`];
    },
    // A foreign key cannot wait for the commit, so it would refuse a parent that changes first.
    keptKey: (kind, { table, name }, [command = '']) => {
      const found = `indexproperty(object_id(${text(table)}), ${nameText(name)}, 'IndexID')`;
      return kind === 'foreign-key' ? [] : [`if ${found} is null\n${indent(command)}`];
    },
    partitioning: partitioning(NAMES, ifFits),
    index: ifFits(STANDARD_COMMANDS.index),
    primaryKey: ifFits(STANDARD_COMMANDS.primaryKey),
    foreignKey: (key, parent) => ifFits(() => STANDARD_COMMANDS.foreignKey(key, parent))(key),
  },
};
