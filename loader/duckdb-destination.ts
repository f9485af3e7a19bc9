import { existsSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { onExit } from 'signal-exit';
import { columnAt } from '../engines/delimited/read-csv-sql.ts';
import { checkRoom } from '../engines/disk/check-writable.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import { requireLogBeside } from '../engines/duckdb/log-beside.ts';
import { createTables, dropEarlier } from '../generator/plan/publishing/plan-publishing.ts';
import type { TableName } from '../generator/plan/tree/nodes.ts';
import { targetTable } from '../generator/plan/tree/tables.ts';
import { Failure } from '../spec/failure.ts';
import { sameName } from '../spec/names/find-by-name.ts';
import type { TargetTable } from '../spec/target/target-model.ts';
import { copyKeptTable } from './checks/kept-table.ts';
import type { KeptTable } from './checks/run-checks.ts';
import { attachLocked, makePlaceFor } from './database-file.ts';
import type { DestinationMaker, OpenTarget } from './destination.ts';
import { lastingViewSql, TARGET_DATABASE, tableSql } from './duckdb-session.ts';
import {
  CREATE_FAILED_REJECTS,
  DROP_FAILED_REJECTS,
  FILL_FAILED_REJECTS,
} from './failed-rejects.ts';
import type { Session } from './session.ts';
import type { TextRead } from './source/text-source.ts';
import { embeddedWorkplace } from './workplace.ts';

/** A `.duckdb` file. One transaction replaces the tables and brings the records up to date. */
export const duckDbDestination: DestinationMaker = (path, plan) => {
  const file = resolve(path);
  let isOwnFile = false;
  let forget: (() => void) | undefined;
  const undo = (): void => {
    for (const each of isOwnFile ? [file, `${file}.wal`] : []) rmSync(each, { force: true });
  };
  return {
    shown: path,
    files: [file],
    async open(db): Promise<OpenTarget> {
      requireLogBeside(file, path);
      await makePlaceFor(file, path);
      const isNew = !existsSync(file);
      await attachLocked(db, file, TARGET_DATABASE, path);
      isOwnFile = isNew;
      forget = onExit(undo);
      await checkRoom(dirname(file), path);
      const workplace = await embeddedWorkplace(db);
      const { run, rows, change } = workplace.session;
      await run(plan.prepare);
      const columnsOf = columnFinder(db);
      const holds = async (table: TableName): Promise<boolean> =>
        (await columnsOf(table)).length > 0 &&
        (await db.query(`select 1 from ${tableSql(table)} limit 1`)).length > 0;
      return {
        workplace,
        held: {
          rows,
          fieldsOf: (table) => columnsOf(table).then((all) => (all[0] ? all : undefined)),
          hasRows: holds,
        },
        async auditing<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
          // A load that failed may have left its transaction open.
          await db.run('rollback').catch(() => {});
          return work(workplace.session);
        },
        holds: (table) => holds(targetTable(table)),
        kept: async (table) => kept(db, table, await columnsOf(targetTable(table.name))),
        async publish({ made, reshape, changes, views }, journal): Promise<void> {
          const making = [...dropEarlier({ tables: made }), ...createTables(made), ...reshape];
          await run([{ kind: 'begin' }, ...making]);
          await journal.follow(changes, change);
          for (const view of views) await db.run(lastingViewSql(view));
          await run([...journal.closing(), DROP_FAILED_REJECTS, { kind: 'commit' }]);
        },
        keepRejects: () => run([CREATE_FAILED_REJECTS, FILL_FAILED_REJECTS]),
        placeOf: (record) => `the table _warren.${record}`,
      };
    },
    async close(isWritten): Promise<void> {
      if (!isWritten) undo();
      forget?.();
      // DuckDB says nothing where it cannot move its log into the file as it closes.
      if (isWritten && existsSync(`${file}.wal`)) throw leftInLog(path);
    },
  };
};

function leftInLog(path: string): Failure {
  return new Failure(
    `The run's changes are saved, but partly in ${path}.wal, since the disk had no room to merge ` +
      'them. Keep the two files together, free some space, and run again.',
  );
}

interface HeldColumn {
  readonly schema: string;
  readonly table: string;
  readonly name: string;
}

/** Asks once, since the catalogue is slow and stays as it is until the load is published. */
function columnFinder(db: DuckDb): (table: TableName) => Promise<string[]> {
  let all: Promise<HeldColumn[]> | undefined;
  return async ({ area, name }) => {
    all ??= db.query<HeldColumn>(`
      select schema_name as schema, table_name as "table", column_name as name
      from duckdb_columns() where database_name = '${TARGET_DATABASE}' order by column_index`);
    const wanted = area === 'records' ? '_warren' : 'main';
    return (await all)
      .filter(({ schema, table }) => schema === wanted && sameName(table, name))
      .map((column) => column.name);
  };
}

function kept(db: DuckDb, table: TargetTable, fields: string[]): Promise<KeptTable | undefined> {
  const held = tableSql({ area: 'target', name: table.name });
  return copyKeptTable(db, table, {
    fields,
    async read(_db, _wanted, use): Promise<TextRead> {
      await use(`${held} as held (${[...fields.keys()].map(columnAt).join(', ')})`);
      return { notes: [] };
    },
  });
}
