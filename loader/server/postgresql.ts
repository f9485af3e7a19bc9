import type { Commands } from '../../engines/dialects/commands.ts';
import { POSTGRESQL } from '../../engines/dialects/postgresql/postgresql-dialect.ts';
import type { LoadConnection } from '../../engines/load-connection.ts';
import { openLoadConnection } from '../../engines/postgresql/load-connection.ts';
import { partitionOf } from '../../generator/plan/marts/partitions.ts';
import type { TableName } from '../../generator/plan/tree/nodes.ts';
import { targetTable } from '../../generator/plan/tree/tables.ts';
import { isShared, recordsOf, recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import type { Writing } from '../../generator/plan/upkeep/writing.ts';
import { emptyTargets } from '../../generator/sql/empty-targets.ts';
import { printTableName } from '../../generator/sql/printer.ts';
import type { Session } from '../session.ts';
import { addressOf, type ServerKind, type Swap } from './server-kind.ts';

/** At the default, which is for spinning disks, a table is scanned whole to change 1% of it. */
const CHEAP_LOOKUPS = `select set_config('random_page_cost', '1.1', true)
  where cast(current_setting('random_page_cost') as float) > 1.1`;

/** At the default, hashing all rows seems as cheap as looking up one in a hundred. */
const DEAR_SCANS = `select set_config('cpu_tuple_cost', '0.03', true)
  where cast(current_setting('cpu_tuple_cost') as float) < 0.03`;

/** Until a vacuum, counting by an index would visit each page that the last run changed. */
const COUNT_BY_SCAN = 'set local enable_indexonlyscan to off';

/** The keys that are sent are few, but looking each up is worth the server's other cores. */
const SHARED_LOOKUPS = `set local min_parallel_table_scan_size to '256kB'`;

/** A changed row that finds room in its page needs no new entry in any index. */
const LEAVE_ROOM = 'set (fillfactor = 95)';

/** What is stored is gone before the run commits, so neither the log nor a replica needs its rows. */
const store: Commands['store'] = (table, { steps, result }) => [
  `create unlogged table ${table} as\n${steps}${result}`,
];

export const SERVER: ServerKind = {
  dialect: { ...POSTGRESQL, commands: { ...POSTGRESQL.commands, store } },
  types: ['PostgreSQL'],
  reach: (connection) => `${addressOf(connection, 5432)}/${connection.path}`,
  connect: openLoadConnection,
  tuning: (isInDatabase) => [
    // The default would send every join and sort to disk.
    `select set_config('work_mem', '64MB', true)
      where pg_size_bytes(current_setting('work_mem')) < pg_size_bytes('64MB')`,
    // What is sent is analysed, and a few rows are found in a large table by its index.
    ...(isInDatabase
      ? []
      : [
          'set enable_nestloop to default',
          'set enable_parallel_hash to default',
          CHEAP_LOOKUPS,
          DEAR_SCANS,
          COUNT_BY_SCAN,
          SHARED_LOOKUPS,
        ]),
  ],
  swap,
};

/** The large tables that start with this run, and whose rows later runs update. */
function changedInPlace({ made }: Writing): TableName[] {
  const large = made.filter(({ upkeep }) => upkeep?.isPartial);
  return [
    ...large.filter((table) => !partitionOf(table)).map(({ name }) => targetTable(name)),
    ...recordsOf(large)
      .filter((record) => !isShared(record) && record.indexes)
      .map(recordTable),
  ];
}

/** The run is one transaction, so the tables are replaced where they are. */
function swap(connection: LoadConnection, session: Session): Swap {
  return {
    async publish(writing, write): Promise<void> {
      for (const step of emptyTargets(writing, session.printer) ?? []) {
        await (typeof step === 'string' ? connection.run(step) : session.run([step]));
      }
      await session.run(writing.reshape);
      for (const table of changedInPlace(writing)) {
        await connection.run(`alter table ${printTableName(table, session.printer)} ${LEAVE_ROOM}`);
      }
      await write.changes(session);
      await session.run([...writing.keys, ...writing.views]);
      await write.closing(session);
    },
    commit: () => connection.run('commit'),
    leavesScratch: false,
  };
}
