import { existsSync, rmSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { quoteLiteral } from '../engines/dialects/quote.ts';
import { planPublishing } from '../generator/plan/plan-load.ts';
import { attachLocked, type DestinationMaker, makeTargetFolder } from './destination.ts';
import { runStatements, TARGET_DATABASE, tableSql } from './session.ts';

/** A `.duckdb` file. One transaction replaces the tables and brings the records up to date. */
export const duckDbDestination: DestinationMaker = (path, plan) => {
  const file = resolve(path);
  let isOwnFile = false;
  return {
    files: [file],
    folders: [],
    async open(db): Promise<void> {
      const isNew = !existsSync(file);
      await makeTargetFolder(dirname(file), path);
      await attachLocked(db, file, TARGET_DATABASE, path);
      isOwnFile = isNew;
      await runStatements(db, plan.prepare);
    },
    async holds(db, name): Promise<boolean> {
      const found = await db.query(`
        select 1 from information_schema.tables
        where table_catalog = '${TARGET_DATABASE}' and table_schema = 'main'
          and lower(table_name) = lower(${quoteLiteral(name)})`);
      if (found.length === 0) return false;
      const rows = await db.query(`select 1 from ${tableSql({ area: 'target', name })} limit 1`);
      return rows.length > 0;
    },
    publish: (db) => runStatements(db, planPublishing(plan)),
    abandon(): void {
      if (!isOwnFile) return;
      for (const each of [file, `${file}.wal`]) rmSync(each, { force: true });
    },
  };
};
