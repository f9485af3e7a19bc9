import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { writeCsv } from '../../engines/duckdb/write-csv.ts';
import { createRecord, recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import { tableSql } from '../duckdb-session.ts';
import { fileNameOf, readRecordFile, stagedPathOf } from '../folder/folder-files.ts';
import type { FolderSwap } from '../folder/folder-swap.ts';
import type { Session } from '../session.ts';
import type { Auditing } from './journal.ts';
import { AUDIT_RECORDS } from './run-record.ts';

const REMEDY = 'Restore it, or remove runs.csv and steps.csv, which loses only the list of runs.';

export async function readAuditFiles(
  db: DuckDb,
  session: Session,
  swap: FolderSwap,
): Promise<void> {
  for (const record of AUDIT_RECORDS) {
    await session.run([createRecord(record, 'replace')]);
    await readRecordFile(db, swap.latestRecord(fileNameOf(record.name)), record, REMEDY);
  }
}

export async function stageAuditFiles(db: DuckDb, swap: FolderSwap): Promise<void> {
  for (const table of AUDIT_RECORDS.map(recordTable)) {
    await writeCsv(db, { sql: `from ${tableSql(table)}` }, stagedPathOf(table, swap));
  }
}

/** For a run that has the folder's lock, and has read the files. */
export function folderAuditing(db: DuckDb, session: Session, swap: FolderSwap): Auditing {
  return async (work) => {
    // What a failed load has left must not be committed with these files.
    await db.run('rollback').catch(() => {});
    swap.recover();
    const result = await work(session);
    swap.begin();
    await stageAuditFiles(db, swap);
    swap.commit();
    return result;
  };
}
