import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { onExit } from 'signal-exit';
import { checkReplaceable, checkRoom } from '../../engines/disk/check-writable.ts';
import { removeQuietly } from '../../engines/disk/scratch-folder.ts';
import { cannotWrite } from '../../engines/disk/write-failure.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { writeCsv } from '../../engines/duckdb/write-csv.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import { RECORD_NAMES, type RecordName, recordColumns } from '../../generator/plan/records.ts';
import { viewsOf } from '../../generator/plan/upkeep/shapes.ts';
import { Failure } from '../../spec/failure.ts';
import { optionPhrase } from '../../spec/load-options.ts';
import { repeated } from '../../spec/names/repeated.ts';
import { folderAuditing, readAuditFiles, stageAuditFiles } from '../audit/folder-audit.ts';
import { copyKeptTable } from '../checks/kept-table.ts';
import type { KeptTable } from '../checks/run-checks.ts';
import { attachLocked, makePlaceFor } from '../database-file.ts';
import type { DestinationMaker, OpenTarget } from '../destination.ts';
import { attachStandIn, rowsOf } from '../duckdb-session.ts';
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
  const tableFiles = filesOf(plan).map((name) => join(folder, name));
  let firstMade: string | undefined;
  /** Set once this run has the lock. */
  let forget: (() => void) | undefined;

  function undo(): void {
    removeQuietly(firstMade ? records : swap.staging);
    if (firstMade && firstMade !== records) removeIfEmpty(folder);
  }

  async function open(db: DuckDb): Promise<OpenTarget> {
    const made = await makePlaceFor(swap.lock, path);
    await attachLocked(db, swap.lock, '_lock', path);
    firstMade = made;
    forget = onExit(undo);
    // First, since what a killed run has staged may be what fills the disk.
    swap.recover();
    await checkRoom(folder, path);
    for (const file of tableFiles) await checkReplaceable(file);
    await attachStandIn(db);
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
        const hasKeyMap = existsSync(join(records, 'key_map.csv'));
        const lasting = await stageFiles(writing, { ...workplace, swap, hasKeyMap }, journal);
        if (writing.records.length > 0) await files.seal(lasting, swap).catch(cannotWrite(path));
        // Until the files are in place, the run is not done in the tables behind them either.
        await session.run([{ kind: 'begin' }, ...journal.closing()]);
        await stageAuditFiles(db, swap);
        rmSync(join(records, failed), { force: true });
        commit();
        await session.run([{ kind: 'commit' }]);
      },
      async keepRejects(): Promise<void> {
        swap.begin();
        await writeCsv(db, rowsOf(STAGED_REJECTS), join(swap.records, failed));
        commit();
      },
      placeOf: (record) => join(path, RECORDS_FOLDER, `${record}.csv`),
    };
  }

  return {
    shown: path,
    files: tableFiles,
    open,
    async close(isWritten): Promise<void> {
      if (forget && !isWritten) undo();
      forget?.();
    },
  };
};

function filesOf(plan: Plan): string[] {
  const names = [...plan.tables, ...viewsOf(plan)].map(({ name }) => fileNameOf(name));
  const [twice] = repeated(names, (name) => name);
  if (twice) throw new Failure(`Two tables would be written to ${twice}. Rename one of them.`);
  return names;
}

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
