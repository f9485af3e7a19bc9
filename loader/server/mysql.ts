import { MYSQL } from '../../engines/dialects/mysql/mysql-dialect.ts';
import type { LoadConnection } from '../../engines/load-connection.ts';
import { openLoadConnection } from '../../engines/mysql/load-connection.ts';
import { createTables } from '../../generator/plan/publishing/plan-publishing.ts';
import { keptRecord, RECORD_NAMES } from '../../generator/plan/records.ts';
import type { TableName } from '../../generator/plan/tree/nodes.ts';
import { targetTable } from '../../generator/plan/tree/tables.ts';
import { keyOf, recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import type { Writing } from '../../generator/plan/upkeep/writing.ts';
import { type Areas, printTableName } from '../../generator/sql/printer.ts';
import { AUDIT_RECORDS } from '../audit/run-record.ts';
import type { Session } from '../session.ts';
import { addressOf, type ServerKind, type Swap, type Write } from './server-kind.ts';
import { PREFIXES, serverSession } from './server-session.ts';

export const SERVER: ServerKind = {
  dialect: MYSQL,
  types: ['MySQL', 'MariaDB'],
  reach: (connection) => addressOf(connection, 3306),
  connect: openLoadConnection,
  swap,
};

/**
 * MySQL commits each change of structure. So kept tables that need none change in one transaction,
 * and otherwise all is written to copies, since it renames any number of tables in one step.
 */
function swap(connection: LoadConnection, session: Session): Swap {
  const { areas } = session.printer;
  const beside = (prefix: string): Areas => ({
    ...areas,
    target: { ...areas.target, prefix },
    records: { ...areas.records, prefix: prefix + PREFIXES.records },
  });
  const [next, old] = [beside(PREFIXES.next), beside(PREFIXES.old)];
  const sqlOf = (table: TableName, place: Areas): string =>
    printTableName(table, { dialect: MYSQL, areas: place });
  const exists = async (table: TableName): Promise<boolean> =>
    (await connection.columnsOf(sqlOf(table, areas))).length > 0;

  async function inPlace({ made, keys }: Writing, write: Write): Promise<void> {
    await connection.run('start transaction');
    for (const { name } of made) {
      await connection.run(`delete from ${sqlOf(targetTable(name), areas)}`);
    }
    await write.changes(session);
    await write.closing(session);
    await connection.run('commit');
    await session.run(keys.filter((key) => 'isKept' in key));
  }

  async function byRenaming(writing: Writing, write: Write): Promise<void> {
    const { tables, made, records, reshape, keys } = writing;
    const copies = serverSession(connection, MYSQL, next);
    const swapped = [
      ...tables.map(({ name }) => targetTable(name)),
      ...RECORD_NAMES.map(keptRecord),
      ...[...records, ...AUDIT_RECORDS].map(recordTable),
    ];
    const making = [...createTables(made), ...reshape];
    const isMade = (table: TableName): boolean =>
      making.some((it) => it.kind === 'create-table' && keyOf(it.table) === keyOf(table));
    for (const table of swapped.filter((each) => !isMade(each))) {
      const [copy, kept] = [sqlOf(table, next), sqlOf(table, areas)];
      await connection.run(`create table ${copy} like ${kept}`);
      await connection.run(`insert into ${copy} select * from ${kept}`);
    }
    await copies.run(making);
    await write.changes(copies);
    await copies.run(keys);
    await write.closing(copies);

    const renames: string[] = [];
    for (const table of swapped) {
      if (await exists(table)) renames.push(`${sqlOf(table, areas)} to ${sqlOf(table, old)}`);
    }
    renames.push(...swapped.map((table) => `${sqlOf(table, next)} to ${sqlOf(table, areas)}`));
    await connection.run(`rename table ${renames.join(', ')}`);
  }

  return {
    async publish(writing, write, isSameShape): Promise<void> {
      const isInPlace = isSameShape && writing.reshape.length === 0;
      await (isInPlace ? inPlace : byRenaming)(writing, write);
      await session.run(writing.views);
    },
    abandon: () => connection.run('rollback'),
    commit: async () => {},
    leavesScratch: true,
  };
}
