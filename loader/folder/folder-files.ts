import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { RecordTable } from '../../generator/plan/plan.ts';
import type { TableName } from '../../generator/plan/tree/nodes.ts';
import { recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import { Failure } from '../../spec/failure.ts';
import { readExactCsv } from '../upkeep/exact-csv.ts';
import { type FolderSwap, RECORDS_FOLDER } from './folder-swap.ts';

const UNREADABLE = /^(Invalid Input|Conversion|Constraint) Error/;

export function fileNameOf(table: string): string {
  if (/[\\/:*?"<>|\p{Cc}]/u.test(table)) {
    throw new Failure(
      `"${table}" cannot be a file's name. Rename it, or load into a .duckdb file.`,
    );
  }
  return /\.csv$/i.test(table) ? table : `${table}.csv`;
}

/** Within the target folder. */
export function pathOf({ area, name }: TableName): string {
  return area === 'records' ? `${RECORDS_FOLDER}/${fileNameOf(name)}` : fileNameOf(name);
}

export function stagedPathOf({ area, name }: TableName, swap: FolderSwap): string {
  return join(area === 'records' ? swap.records : swap.tables, fileNameOf(name));
}

export function damaged(path: string, remedy: string, cause?: unknown): Failure {
  return new Failure(`${path} is not as Warren left it. ${remedy}`, { cause });
}

/** Into its table, if there is such a file. */
export async function readRecordFile(
  db: DuckDb,
  path: string,
  record: RecordTable,
  remedy: string,
): Promise<void> {
  if (!existsSync(path)) return;
  const into = { table: recordTable(record), columns: record.columns };
  await readExactCsv(db, { path, hasHeader: true, mayBeSavedAgain: true }, into).catch((error) => {
    // A lack of memory or of disk is no reason to remove a record.
    throw UNREADABLE.test(error.message) ? damaged(path, remedy, error) : error;
  });
}
