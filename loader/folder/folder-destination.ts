import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { writeCsv } from '../../engines/duckdb/write-csv.ts';
import { RECORD_NAMES, type RecordName, recordColumns } from '../../generator/plan/records.ts';
import { viewsOf } from '../../generator/plan/upkeep/shapes.ts';
import { optionPhrase } from '../../spec/load-options.ts';
import { folderAuditing, readAuditFiles, stageAuditFiles } from '../audit/folder-audit.ts';
import { copyKeptTable } from '../checks/kept-table.ts';
import type { KeptTable } from '../checks/run-checks.ts';
import {
  attachLocked,
  type DestinationMaker,
  makeTargetFolder,
  type OpenTarget,
} from '../destination.ts';
import { querySql, TARGET_DATABASE } from '../duckdb-session.ts';
import { FAILED_REJECTS, STAGED_REJECTS } from '../failed-rejects.ts';
import { delimitedSource } from '../source/delimited-source.ts';
import { keptFiles } from '../upkeep/kept-files.ts';
import { embeddedWorkplace } from '../workplace.ts';
import { damaged, fileNameOf, readRecordFile } from './folder-files.ts';
import { folderSwap, RECORDS_FOLDER } from './folder-swap.ts';
import { stageFiles } from './folder-writing.ts';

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
  const failed = `${FAILED_REJECTS.name}.csv`;
  let firstMade: string | undefined;
  let isLocked = false;

  async function open(db: DuckDb): Promise<OpenTarget> {
    const made = await makeTargetFolder(records, path);
    await attachLocked(db, join(records, 'lock'), '_lock', path);
    isLocked = true;
    firstMade = made;
    swap.recover();
    await db.run(`attach ':memory:' as ${TARGET_DATABASE}`);
    const workplace = await embeddedWorkplace(db, [swap.staging]);
    const { session } = workplace;
    await session.run(plan.prepare);
    await readRecords(db, records);
    await readAuditFiles(db, session, swap);
    const files = await keptFiles(db, session, folder);

    const commit = (): void => {
      firstMade = undefined;
      swap.commit();
    };
    return {
      workplace,
      held: files,
      bring: files.bring,
      auditing: folderAuditing(db, session, swap),
      holds: async (table) => existsSync(join(folder, fileNameOf(table))),
      async kept(table): Promise<KeptTable | undefined> {
        const file = join(folder, fileNameOf(table.name));
        if (!existsSync(file)) return undefined;
        const source = delimitedSource(file, { hasHeader: true });
        return copyKeptTable(db, table, await source.open(fileNameOf(table.name)));
      },
      async publish(writing, journal): Promise<void> {
        swap.begin();
        const lasting = await stageFiles(writing, { ...workplace, swap }, journal);
        if (writing.records.length > 0) await files.seal(lasting, swap);
        // Until the files are in place, the run is not done in the tables behind them either.
        await session.run([{ kind: 'begin' }, ...journal.closing()]);
        await stageAuditFiles(db, swap);
        rmSync(join(records, failed), { force: true });
        commit();
        await session.run([{ kind: 'commit' }]);
      },
      async keepRejects(): Promise<void> {
        swap.begin();
        await writeCsv(db, querySql(STAGED_REJECTS), join(swap.records, failed));
        commit();
      },
      placeOf: (record) => join(path, RECORDS_FOLDER, `${record}.csv`),
    };
  }

  return {
    shown: path,
    files: [...plan.tables, ...viewsOf(plan)].map(({ name }) => join(folder, fileNameOf(name))),
    open,
    async close(isWritten): Promise<void> {
      if (isWritten || !isLocked) return;
      rmSync(firstMade ? records : swap.staging, { recursive: true, force: true });
      if (firstMade && firstMade !== records) removeIfEmpty(folder);
    },
  };
};

function removeIfEmpty(folder: string): void {
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

async function readRecords(db: DuckDb, folder: string): Promise<void> {
  const fileOf = (name: RecordName): string => join(folder, `${name}.csv`);
  if (existsSync(fileOf('ledger')) && !existsSync(fileOf('key_map'))) {
    throw damaged(fileOf('key_map'), REMEDIES.key_map);
  }
  for (const name of RECORD_NAMES) {
    await readRecordFile(db, fileOf(name), { name, columns: recordColumns(name) }, REMEDIES[name]);
  }
}
