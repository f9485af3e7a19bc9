import { safeFailure } from '../../engines/duckdb/safe-failure.ts';
import { sideBySide } from '../../engines/duckdb/side-by-side.ts';
import type { FieldContent, MeasuredTable } from '../../spec/disclosure/measurement.ts';
import { type Counting, describeCounting, firstValues } from '../../spec/disclosure/person-key.ts';
import { Failure } from '../../spec/failure.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { cellStore } from '../profile/cell-store.ts';
import { columnStore } from '../profile/column-store.ts';
import { type BatchField, profileBatch } from '../profile/profile-batch.ts';
import type { Connections, RowStore } from '../profile/row-store.ts';
import type { ProgressTracker } from '../progress.ts';
import type { PeopleFinder } from './people.ts';
import type { PlannedBatch } from './plan-batches.ts';
import type { SourceFile, UnreadableFile } from './source-files.ts';
import { estimateRows, type StoredFile, storeFile } from './store-file.ts';

export interface Scan {
  readonly connections: Connections;
  readonly settings: ScanSettings;
  readonly isForPreview: boolean;
  readonly countingOf: (file: SourceFile) => Counting;
  readonly findPeople: PeopleFinder;
  readonly progress: ProgressTracker;
}

interface PlacedFile extends StoredFile {
  readonly name: string;
  readonly firstField: number;
  readonly layout: SourceFile['layout'];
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
    const [only, second] = batch.files;
    if (only && !second) {
      const { message } = safeFailure(error, `${only.name} could not be profiled`);
      return [failedTable({ name: only.name, failure: message })];
    }
    const tables: MeasuredTable[] = [];
    for (const file of batch.files)
      tables.push(...(await scanBatch(scan, { ...batch, files: [file] })));
    return tables;
  }
}

export function failedTable({ name, failure }: UnreadableFile): MeasuredTable {
  return { name, failure, notes: [], counted: '', threshold: 1, fields: [] };
}

async function withStore<Result>(
  { connections, settings }: Scan,
  { isLong }: PlannedBatch,
  work: (store?: RowStore) => Promise<Result>,
): Promise<Result> {
  if (!settings.scansValues) return work();
  const store = isLong ? columnStore(connections) : await cellStore(connections);
  try {
    return await work(store);
  } finally {
    await store.drop();
  }
}

async function measureBatch(
  scan: Scan,
  { files, threshold }: PlannedBatch,
  store: RowStore | undefined,
): Promise<MeasuredTable[]> {
  const stored = await storeFiles(scan, files, store);
  const fields = stored.flatMap((file) => ('failure' in file ? [] : batchFields(file)));
  const options = { ...scan.settings, isForPreview: scan.isForPreview };
  const contents =
    store &&
    (await profileBatch(scan.progress.watch({ ...store, threshold }, files), fields, options));

  return stored.map((file) => {
    if ('failure' in file) return failedTable(file);
    const { name, rows, rowsChecked, notes, counting, firstField } = file;
    return {
      ...{ name, rows, rowsChecked, notes, threshold },
      counted: describeCounting(counting, file.fields),
      fields: file.fields.map((field, at) => ({
        name: field,
        content: contents && (contents.get(firstField + at) ?? NO_CONTENT),
      })),
    };
  });
}

function storeFiles(
  { connections, settings: { sample }, countingOf, findPeople, progress }: Scan,
  files: readonly SourceFile[],
  store: RowStore | undefined,
): Promise<(PlacedFile | UnreadableFile)[]> {
  let next = 0;
  return sideBySide(connections, files, async (file, db) => {
    const { name, layout } = file;
    const firstField = next;
    next += layout.fields.length + layout.spareFields.length;
    try {
      const destination = { store, firstField, sample, counting: countingOf(file), findPeople };
      const stored = await progress.reading(
        name,
        estimateRows(file),
        db,
        storeFile(db, file, destination),
      );
      return { ...stored, name, firstField, layout };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { name, failure: error.message };
    }
  });
}

function batchFields(file: PlacedFile): BatchField[] {
  const { counting } = file;
  const key = counting.by === 'person' || counting.by === 'parent record' ? counting.field : -1;
  return file.fields.map((name, at) => ({
    field: file.firstField + at,
    table: file.name,
    name,
    firstValues: firstValues(file.layout.firstRows, at),
    isCommaSeparated: file.layout.delimiter === ',',
    counts: COUNTS[counting.by],
    isKey: at === key,
  }));
}
