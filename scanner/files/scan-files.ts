import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import type { MeasuredTable } from '../../spec/disclosure/measurement.ts';
import { type Counting, findCounting } from '../../spec/disclosure/person-key.ts';
import { checkPatterns, isPublic } from '../../spec/disclosure/policy.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { type ScanProgress, trackProgress } from '../progress.ts';
import { peopleFinder } from './people.ts';
import { planBatches } from './plan-batches.ts';
import { failedTable, type Scan, scanBatch } from './scan-batch.ts';
import {
  chooseFiles,
  inspectFile,
  isReadable,
  type SourceFile,
  type UnreadableFile,
} from './source-files.ts';

export interface ScanOptions {
  readonly isForPreview: boolean;
  readonly onProgress: (progress: ScanProgress) => void;
}

/** Measures the chosen files of a folder. The tables come back by name. */
export async function scanFiles(
  settings: ScanSettings,
  { isForPreview, onProgress }: ScanOptions,
): Promise<{ tables: MeasuredTable[]; warnings: string[] }> {
  const { policy } = settings;
  const { chosen, others } = chooseFiles(settings.source.path, settings.tables);
  const progress = trackProgress(chosen, onProgress);

  return withDuckDb(async (db) => {
    const inspected: (SourceFile | UnreadableFile)[] = [];
    for (const file of [...chosen, ...others])
      inspected.push(await inspectFile(file, settings.reading));
    const known = inspected.filter(isReadable);
    const warnings = checkPatterns(policy, known);
    const files = inspected.slice(0, chosen.length);

    // Without this, one thread has to put the rows back in order, which takes half as long again.
    await db.run('set preserve_insertion_order = false');
    const scan: Scan = {
      connections: [db, await db.connect()],
      ...{ settings, isForPreview, progress },
      countingOf: (file): Counting =>
        isPublic(policy, file.name) ? { by: 'rows' } : findCounting(file, known, policy.personKeys),
      findPeople: peopleFinder(known),
    };

    const tables = files.flatMap((file) => (isReadable(file) ? [] : failedTable(file)));
    tables.forEach(progress.finish);
    for (const batch of planBatches(files.filter(isReadable), policy, settings.sample.size)) {
      const measured = await scanBatch(scan, batch);
      measured.forEach(progress.finish);
      tables.push(...measured);
    }
    return { tables: tables.sort((a, b) => (a.name < b.name ? -1 : 1)), warnings };
  });
}
