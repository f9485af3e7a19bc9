import { safeFailure } from '../../engines/duckdb/safe-failure.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { tableFailure } from '../../engines/table-failure.ts';
import type { MeasuredTable } from '../../spec/disclosure/measurement.ts';
import { Failure } from '../../spec/failure.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { databaseStore } from '../in-database/database-store.ts';
import { profileBatch } from '../profile/profile-batch.ts';
import type { ProgressTracker } from '../progress.ts';
import { cellStore } from '../stores/cell-store.ts';
import { columnStore } from '../stores/column-store.ts';
import type { Connections, RowStore } from '../stores/row-store.ts';
import type { CountingFinder } from './counting.ts';
import type { PeopleFinder } from './people.ts';
import { batchFields, measuredTable, type PlacedTable } from './placed-table.ts';
import type { PlannedBatch } from './plan-batches.ts';
import type { SourceTable, UnreadableTable } from './source-table.ts';
import { storeTable } from './store-table.ts';

export interface Scan {
  readonly connections: Connections;
  readonly settings: ScanSettings;
  readonly isForPreview: boolean;
  readonly sketchesKeys: boolean;
  readonly countingOf: CountingFinder;
  readonly findPeople: PeopleFinder;
  readonly progress: ProgressTracker;
}

/** A table that fails is returned with its failure, and takes no other with it. */
export async function scanBatch(scan: Scan, batch: PlannedBatch): Promise<MeasuredTable[]> {
  try {
    return await withStore(scan, batch, (store) => measureBatch(scan, batch, store));
  } catch (error) {
    const [only, second] = batch.tables;
    if (only && !second) {
      const failure = safeFailure(error, `${only.name} could not be profiled`);
      const { message } = tableFailure(failure, only.name);
      return [failedTable({ name: only.name, failure: message })];
    }
    const measured: MeasuredTable[] = [];
    for (const table of batch.tables) {
      measured.push(...(await scanBatch(scan, { ...batch, tables: [table] })));
    }
    return measured;
  }
}

export function failedTable({ name, failure }: UnreadableTable): MeasuredTable {
  return { name, failure, notes: [], counted: '', threshold: 1, fields: [] };
}

async function withStore<Result>(
  { connections, settings }: Scan,
  { isLong, hasLongCells, tables }: PlannedBatch,
  work: (store?: RowStore) => Promise<Result>,
): Promise<Result> {
  if (!settings.scansValues) return work();
  const database = tables[0]?.database;
  if (database) return work(databaseStore(database));
  const store = isLong ? columnStore(connections, hasLongCells) : await cellStore(connections);
  try {
    return await work(store);
  } finally {
    await store.drop();
  }
}

async function measureBatch(
  scan: Scan,
  { tables, threshold }: PlannedBatch,
  store: RowStore | undefined,
): Promise<MeasuredTable[]> {
  const stored = await storeTables(scan, tables, store);
  const fields = stored.flatMap((table) => ('failure' in table ? [] : batchFields(table)));
  const { settings, isForPreview, sketchesKeys, progress } = scan;
  const batch = store && progress.watch({ ...store, threshold }, tables);
  const contents =
    batch && (await profileBatch(batch, fields, { ...settings, isForPreview, sketchesKeys }));
  return stored.map((table) =>
    'failure' in table ? failedTable(table) : measuredTable(table, threshold, contents),
  );
}

function storeTables(
  { connections, settings: { sample }, countingOf, findPeople, progress }: Scan,
  tables: readonly SourceTable[],
  store: RowStore | undefined,
): Promise<(PlacedTable | UnreadableTable)[]> {
  let next = 0;
  return sideBySide(connections, tables, async (table, db) => {
    const { name, expectedRows, width } = table;
    const firstField = next;
    next += width;
    try {
      const counting = await countingOf(table, db);
      const destination = { store, firstField, sample, counting, findPeople };
      const stored = await progress.reading(name, expectedRows, db, (onFetched) =>
        storeTable(db, table, { ...destination, onFetched }),
      );
      return { ...stored, source: table, firstField };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { name, failure: error.message };
    }
  });
}
