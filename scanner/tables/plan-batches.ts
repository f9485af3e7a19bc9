import { meanBy } from 'es-toolkit/math';
import { type DisclosurePolicy, thresholdOf } from '../../spec/disclosure/policy.ts';
import { LONG_TABLE_ROWS } from '../stores/row-store.ts';
import type { SourceTable } from './source-table.ts';

export interface PlannedBatch {
  readonly tables: SourceTable[];
  readonly threshold: number;
  /** One table, with so many rows that a query for each column pays. */
  readonly isLong: boolean;
  /** One table, with a field of which the 2,048 values that DuckDB takes at a time fill its memory. */
  readonly hasLongCells?: boolean;
}

const BATCH_CELLS = 4_000_000;
const LONG_CELL = 16_000;
/** Of one field's text. Less is no burden, however long its cells. */
const MUCH_TEXT = 64e6;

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
    const length = longestMeanLength(table);
    const hasLongCells = length > LONG_CELL && rows * length > MUCH_TEXT;
    if (rows > LONG_TABLE_ROWS || hasLongCells) {
      batches.push({ tables: [table], threshold, isLong: true, hasLongCells });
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

function longestMeanLength({ fields, firstRows }: SourceTable): number {
  const lengths = fields.map((_, at) => meanBy(firstRows, (row) => row[at]?.length ?? 0) || 0);
  return lengths.reduce((most, length) => Math.max(most, length), 0);
}
