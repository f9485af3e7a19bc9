import { safeFailure } from '../../engines/duckdb/safe-failure.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import { tableFailure } from '../../engines/table-failure.ts';
import { firstValues } from '../../spec/disclosure/key-candidates.ts';
import type { FieldContent, MeasuredTable } from '../../spec/disclosure/measurement.ts';
import { describeCounting } from '../../spec/disclosure/person-key.ts';
import { Failure } from '../../spec/failure.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { databaseStore } from '../in-database/database-store.ts';
import { cellStore } from '../profile/cell-store.ts';
import { columnStore } from '../profile/column-store.ts';
import { type BatchField, profileBatch } from '../profile/profile-batch.ts';
import type { Connections, RowStore } from '../profile/row-store.ts';
import type { ProgressTracker } from '../progress.ts';
import type { CountingFinder } from './counting.ts';
import type { PeopleFinder } from './people.ts';
import type { PlannedBatch } from './plan-batches.ts';
import type { SourceTable, UnreadableTable } from './source-table.ts';
import { type StoredTable, storeTable } from './store-table.ts';

export interface Scan {
  readonly connections: Connections;
  readonly settings: ScanSettings;
  readonly isForPreview: boolean;
  readonly sketchesKeys: boolean;
  readonly countingOf: CountingFinder;
  readonly findPeople: PeopleFinder;
  readonly progress: ProgressTracker;
}

interface PlacedTable extends StoredTable {
  readonly source: SourceTable;
  readonly firstField: number;
}

const COUNTS = {
  rows: 'rows',
  person: 'people',
  'person of parent': 'people',
  'parent record': 'records',
} as const;

const NO_CONTENT: FieldContent = {
  type: 'EMPTY',
  maxLength: 0,
  emptyRows: 0,
  values: { distinct: 0, rare: 0, common: [] },
};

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
    for (const table of batch.tables)
      measured.push(...(await scanBatch(scan, { ...batch, tables: [table] })));
    return measured;
  }
}

export function failedTable({ name, failure }: UnreadableTable): MeasuredTable {
  return { name, failure, notes: [], counted: '', threshold: 1, fields: [] };
}

async function withStore<Result>(
  { connections, settings }: Scan,
  { isLong, tables }: PlannedBatch,
  work: (store?: RowStore) => Promise<Result>,
): Promise<Result> {
  if (!settings.scansValues) return work();
  const database = tables[0]?.database;
  if (database) return work(databaseStore(database));
  const store = isLong ? columnStore(connections) : await cellStore(connections);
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
  const options = {
    ...scan.settings,
    isForPreview: scan.isForPreview,
    sketchesKeys: scan.sketchesKeys,
  };
  const contents =
    store &&
    (await profileBatch(scan.progress.watch({ ...store, threshold }, tables), fields, options));

  return stored.map((table) => {
    if ('failure' in table) return failedTable(table);
    const { rows, rowsChecked, notes, counting, firstField, binary } = table;
    const { name, schema } = table.source;
    const { description, primaryKey, foreignKeys } = schema ?? {};
    return {
      name,
      rows,
      rowsChecked,
      notes,
      threshold,
      description,
      primaryKey,
      foreignKeys,
      counted: describeCounting(counting, table.fields),
      fields: table.fields.map((field, at) => ({
        ...schema?.columns[at],
        name: field,
        content: contents && (binary?.get(at) ?? contents.get(firstField + at) ?? NO_CONTENT),
      })),
    };
  });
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

function batchFields(table: PlacedTable): BatchField[] {
  const { counting, source, binary } = table;
  const key = counting.by === 'person' || counting.by === 'parent record' ? counting.field : -1;
  const fields = table.fields.map((name, at) => ({
    field: table.firstField + at,
    table: source.name,
    name,
    firstValues: firstValues(source.firstRows, at),
    isCommaSeparated: source.isCommaSeparated,
    counts: COUNTS[counting.by],
    isKey: at === key,
  }));
  return fields.filter((_, at) => !binary?.has(at));
}
