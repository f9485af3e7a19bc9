import { type DisclosurePolicy, thresholdOf } from '../../spec/disclosure/policy.ts';
import { LONG_TABLE_ROWS } from '../stores/row-store.ts';
import type { SourceTable } from './source-table.ts';

export interface PlannedBatch {
  readonly tables: SourceTable[];
  readonly threshold: number;
  /** One table, with so many rows that a query for each column pays. */
  readonly isLong: boolean;
}

const BATCH_CELLS = 4_000_000;

/** Short tables that share a threshold are profiled together, a few million cells at a time. */
export function planBatches(
  tables: readonly SourceTable[],
  policy: DisclosurePolicy,
  sampleSize: number,
): PlannedBatch[] {
  const batches: PlannedBatch[] = [];
  const open = new Map<number, { batch: PlannedBatch; cells: number }>();
  for (const table of tables) {
    const threshold = thresholdOf(policy, table.name);
    const rows = Math.min(table.expectedRows, sampleSize);
    const cells = rows * table.fields.length;
    const joined = open.get(threshold);
    if (rows > LONG_TABLE_ROWS) {
      batches.push({ tables: [table], threshold, isLong: true });
    } else if (joined && joined.cells + cells <= BATCH_CELLS) {
      joined.batch.tables.push(table);
      joined.cells += cells;
    } else {
      const batch = { tables: [table], threshold, isLong: false };
      batches.push(batch);
      open.set(threshold, { batch, cells });
    }
  }
  return batches;
}
