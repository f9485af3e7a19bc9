import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { attachLocked } from '../database-file.ts';
import { attachStandIn, duckDbSession, TARGET_DATABASE } from '../duckdb-session.ts';
import { fileNameOf } from '../folder/folder-files.ts';
import { folderSwap } from '../folder/folder-swap.ts';
import { folderAuditing, readAuditFiles } from './folder-audit.ts';
import type { WithHistory } from './history.ts';
import { RUNS } from './run-record.ts';

export function folderHistory(path: string): WithHistory {
  const swap = folderSwap(resolve(path));
  return async (isLocking, use) => {
    if (!existsSync(swap.latestRecord(fileNameOf(RUNS.name)))) return undefined;
    return withDuckDb(async (db) => {
      if (isLocking) await attachLocked(db, swap.lock, '_lock', path);
      await attachStandIn(db);
      const session = await duckDbSession(db);
      await session.run([{ kind: 'create-area', area: 'records' }]);
      await readAuditFiles(db, session, swap);
      const auditing = folderAuditing(db, session, swap);
      return use({ rows: session.rows, isIdle: isLocking, auditing });
    });
  };
}

/** The file cannot be read at all while a run has it. */
export function duckDbHistory(path: string): WithHistory {
  return async (isLocking, use) => {
    if (!existsSync(path)) return undefined;
    return withDuckDb(async (db) => {
      await attachLocked(db, resolve(path), TARGET_DATABASE, path, { isReadOnly: !isLocking });
      const found = await db.query(`from information_schema.tables where
        (table_catalog, table_schema, table_name) = ('${TARGET_DATABASE}', '_warren', '${RUNS.name}')`);
      if (found.length === 0) return undefined;
      const session = await duckDbSession(db);
      return use({ rows: session.rows, isIdle: true, auditing: (work) => work(session) });
    });
  };
}
