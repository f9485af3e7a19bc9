import { type DisclosurePolicy, thresholdOf } from '../../spec/disclosure/policy.ts';
import type { SourceFile } from './source-files.ts';
import { estimateRows } from './store-file.ts';

export interface PlannedBatch {
  readonly files: SourceFile[];
  readonly threshold: number;
  /** One table, with so many rows that a query for each column pays. */
  readonly isLong: boolean;
}

const LONG_TABLE_ROWS = 30_000;
const BATCH_CELLS = 4_000_000;

/** Short tables that share a threshold are profiled together, a few million cells at a time. */
export function planBatches(
  files: readonly SourceFile[],
  policy: DisclosurePolicy,
  sampleSize: number,
): PlannedBatch[] {
  const batches: PlannedBatch[] = [];
  const open = new Map<number, { batch: PlannedBatch; cells: number }>();
  for (const file of files) {
    const threshold = thresholdOf(policy, file.name);
    const rows = Math.min(estimateRows(file), sampleSize);
    const cells = rows * file.fields.length;
    const joined = open.get(threshold);
    if (rows > LONG_TABLE_ROWS) {
      batches.push({ files: [file], threshold, isLong: true });
    } else if (joined && joined.cells + cells <= BATCH_CELLS) {
      joined.batch.files.push(file);
      joined.cells += cells;
    } else {
      const batch = { files: [file], threshold, isLong: false };
      batches.push(batch);
      open.set(threshold, { batch, cells });
    }
  }
  return batches;
}
