import { sortBy } from 'es-toolkit/array';
import { type DuckDb, withDuckDb } from '../../engines/duckdb/duckdb.ts';
import type { MeasuredTable } from '../../spec/disclosure/measurement.ts';
import { checkPatterns } from '../../spec/disclosure/policy.ts';
import { inDatabaseWarnings } from '../../spec/scan/in-database.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { type ScanProgress, trackProgress } from '../progress.ts';
import { countingFinder } from './counting.ts';
import { peopleFinder } from './people.ts';
import { planBatches } from './plan-batches.ts';
import { failedTable, type Scan, scanBatch } from './scan-batch.ts';
import { isReadable, type TableSource } from './source-table.ts';

export interface ScanOptions {
  readonly isForPreview: boolean;
  readonly onProgress: (progress: ScanProgress) => void;
  /** Tables that an earlier scan finished. They are left out, but may still hold others' people. */
  readonly done?: ReadonlySet<string>;
  readonly onMeasured?: (tables: readonly MeasuredTable[]) => void;
}

interface Scanned {
  readonly tables: MeasuredTable[];
  readonly warnings: string[];
}

/** Measures the source's chosen tables. They come back by name. */
export async function scanTables(
  source: TableSource,
  settings: ScanSettings,
  options: ScanOptions,
): Promise<Scanned> {
  const scanning = withDuckDb((db) => scanWith(db, source, settings, options));
  const [scanned] = await Promise.all([scanning, source.prepare?.()]);
  return scanned;
}

async function scanWith(
  db: DuckDb,
  source: TableSource,
  settings: ScanSettings,
  { isForPreview, onProgress, done, onMeasured }: ScanOptions,
): Promise<Scanned> {
  const { policy } = settings;
  const isToDo = ({ name }: { name: string }): boolean => !done?.has(name);
  const progress = trackProgress(source.chosen.filter(isToDo), onProgress);
  const inspected = await source.inspect(db, progress.opening);
  const known = [...inspected.tables.filter(isReadable), ...inspected.others];
  const warnings = [...checkPatterns(policy, known), ...inDatabaseWarnings(settings)];
  const toDo = inspected.tables.filter(isToDo);

  // Without this, one thread has to put the rows back in order, which takes half as long again.
  await db.run('set preserve_insertion_order = false');
  // Very long rows are read a few at a time. A filter would gather 2,048 of them, which cannot spill.
  await db.run('set global debug_enable_caching_operators = false');
  const scan: Scan = {
    connections: [db, await db.connect()],
    settings,
    isForPreview,
    progress,
    sketchesKeys: source.chosen.length > 1,
    countingOf: await countingFinder(db, known, settings),
    findPeople: peopleFinder(known),
  };

  const tables: MeasuredTable[] = [];
  const finish = (measured: readonly MeasuredTable[]): void => {
    source.signal?.throwIfAborted();
    onMeasured?.(measured);
    measured.forEach(progress.finish);
    tables.push(...measured);
  };
  finish(toDo.flatMap((table) => (isReadable(table) ? [] : failedTable(table))));
  for (const batch of planBatches(toDo.filter(isReadable), policy, settings.sample.size)) {
    finish(await scanBatch(scan, batch));
  }
  return { tables: sortBy(tables, ['name']), warnings };
}
