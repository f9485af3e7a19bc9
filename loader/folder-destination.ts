import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readCsvSql } from '../engines/delimited/read-csv-sql.ts';
import { quoteLiteral } from '../engines/dialects/quote.ts';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import {
  keptRecord,
  RECORD_NAMES,
  type RecordName,
  recordColumns,
} from '../generator/plan/records.ts';
import { Failure } from '../spec/failure.ts';
import { optionPhrase } from '../spec/load-options.ts';
import { attachLocked, type DestinationMaker, makeTargetFolder } from './destination.ts';
import { folderSwap, RECORDS_FOLDER } from './folder-swap.ts';
import { querySql, runStatements, TARGET_DATABASE, tableSql } from './session.ts';

const CSV = `format csv, header true, delimiter ',', quote '"', escape '"'`;
const LONGEST_LINE = 2_000_000;

const REMEDIES: Readonly<Record<RecordName, string>> = {
  key_map: 'Restore it, or load into a new folder, where rows may get other ids.',
  ledger: `Remove it, and run again with ${optionPhrase('force')}.`,
  rejects: 'Remove it.',
};

/** One `<table>.csv` for each table, and the records in a subfolder. */
export const folderDestination: DestinationMaker = (path, plan) => {
  const folder = resolve(path);
  const records = join(folder, RECORDS_FOLDER);
  const swap = folderSwap(folder);
  let firstMade: string | undefined;
  let isLocked = false;
  return {
    files: plan.tables.map(({ name }) => join(folder, fileNameOf(name))),
    folders: [swap.staging],
    async open(db): Promise<void> {
      const made = await makeTargetFolder(records, path);
      await attachLocked(db, join(records, 'lock'), '_lock', path);
      isLocked = true;
      firstMade = made;
      swap.recover();
      await db.run(`attach ':memory:' as ${TARGET_DATABASE}`);
      await runStatements(db, plan.prepare);
      await readRecords(db, records);
    },
    holds: async (_db, table) => existsSync(join(folder, fileNameOf(table))),
    async publish(db): Promise<void> {
      const write = (query: string, file: string): Promise<number> =>
        db.run(`copy (${query}) to ${quoteLiteral(file)} (${CSV})`);
      swap.begin();
      for (const { name, rows } of plan.tables) {
        await write(querySql(rows), join(swap.tables, fileNameOf(name)));
      }
      await runStatements(db, plan.record);
      for (const name of RECORD_NAMES) {
        await write(`from ${tableSql(keptRecord(name))}`, join(swap.records, `${name}.csv`));
      }
      firstMade = undefined;
      swap.commit();
    },
    abandon(): void {
      if (!isLocked) return;
      rmSync(firstMade ? records : swap.staging, { recursive: true, force: true });
      if (firstMade && firstMade !== records) removeIfEmpty(folder);
    },
  };
};

function fileNameOf(table: string): string {
  if (/[\\/:*?"<>|\p{Cc}]/u.test(table)) {
    throw new Failure(
      `"${table}" cannot be a file's name. Rename it, or load into a .duckdb file.`,
    );
  }
  return /\.csv$/i.test(table) ? table : `${table}.csv`;
}

function removeIfEmpty(folder: string): void {
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

async function readRecords(db: DuckDb, folder: string): Promise<void> {
  const fileOf = (name: RecordName): string => join(folder, `${name}.csv`);
  const damaged = (name: RecordName, cause?: unknown): Failure =>
    new Failure(`${fileOf(name)} is not as Warren left it. ${REMEDIES[name]}`, { cause });
  if (existsSync(fileOf('ledger')) && !existsSync(fileOf('key_map'))) throw damaged('key_map');

  for (const name of RECORD_NAMES.filter((each) => existsSync(fileOf(each)))) {
    const rows = readCsvSql({
      path: fileOf(name),
      width: recordColumns(name).length,
      delimiter: ',',
      hasHeader: true,
      isGzipped: false,
      longestRow: LONGEST_LINE,
    });
    await db
      .run(`insert into ${tableSql(keptRecord(name))} from ${rows}`)
      .catch((error) => Promise.reject(damaged(name, error)));
  }
}
