import { type Commands, NOTHING } from '../commands.ts';
import type { Dialect } from '../dialect.ts';
import { lacks } from '../lacks.ts';
import { SQL_SERVER } from './sql-server-dialect.ts';

/** A columnstore, which is the default, cannot hold `nvarchar(max)`. */
const HEAP = 'with (distribution = round_robin, heap)';

const { commands } = SQL_SERVER;

const store: Commands['store'] = (table, { steps, result }) => [
  `create table ${table} ${HEAP} as\n${steps}${result}`,
];

const noHash = (): never =>
  lacks(
    'The spec uses md5 or sha256, and Synapse and PDW cannot hash text as UTF-8',
    'Hash the field in the source',
  );

const noJson = (): never =>
  lacks('The spec looks into JSON, and PDW cannot read JSON', 'Take the value out in the source');

/** A dedicated SQL pool of Azure Synapse. */
export const SYNAPSE: Dialect = {
  ...SQL_SERVER,
  label: 'Azure Synapse',
  preamble: ['set nocount on'],
  templates: { ...SQL_SERVER.templates, md5: noHash, sha256: noHash },
  // `top` would bring every row to one node.
  queries: { ...SQL_SERVER.queries, fence: undefined },
  commands: {
    ...commands,
    store,
    createTable: (table, columns, ifMissing) =>
      commands.createTable(table, `${columns} ${HEAP}`, ifMissing),
    // No `with` can come before an insert.
    insert: (table, columns, query, spare) => {
      if (!query.steps) return commands.insert(table, columns, query, spare);
      const stored = { steps: '', result: `select * from ${spare}` };
      return [
        ...commands.dropTable(spare),
        ...store(spare, query),
        ...commands.insert(table, columns, stored, spare),
        ...commands.dropTable(spare),
      ];
    },
    keptKey: undefined,
    partitioning: undefined,
    rename: (table, { name }) => [`rename object ${table} to ${name}`],
    primaryKey: NOTHING,
    foreignKey: NOTHING,
    undoesTables: false,
  },
};

export const PDW: Dialect = {
  ...SYNAPSE,
  label: 'PDW',
  preamble: ['set xact_abort on'],
  templates: { ...SYNAPSE.templates, json_value: noJson, json_query: noJson, 'is json': noJson },
};
