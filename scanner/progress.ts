import { sumBy } from 'es-toolkit/math';
import type { DuckDb } from '../engines/duckdb/duckdb.ts';
import type { TableEntry } from '../engines/engine.ts';
import type { MeasuredTable } from '../spec/disclosure/measurement.ts';
import type { Batch } from './profile/batch.ts';

export interface ScanProgress {
  /** Of the whole scan, from 0 to 1. */
  readonly fraction: number;
  /** Read so far: an estimate while a table is being read. */
  readonly rows: number;
  readonly tablesDone: number;
  readonly tableCount: number;
  readonly table: string;
  readonly tableFraction: number;
  /** Set while the table's fields and first rows are fetched, which a slow view can hold up. */
  readonly isOpening?: boolean;
  /** Set when this news is that the table is done. */
  readonly finished?: Pick<MeasuredTable, 'name' | 'rows' | 'failure'>;
}

export interface ProgressTracker {
  opening(table: string): void;
  /** Follows what `work` fetches, or else the statements that `db` runs, until it is done. */
  reading<Read extends { rows: number }>(
    table: string,
    expectedRows: number,
    db: DuckDb,
    work: (onFetched: (share: number) => void) => Promise<Read>,
  ): Promise<Read>;
  /** The same batch, which reports each part that is done. */
  watch(batch: Batch, tables: readonly { name: string; fields: readonly string[] }[]): Batch;
  finish(table: MeasuredTable): void;
}

const INTERVAL_MS = 200;
/** Reading takes about half of a table's time. */
const READ = 0.5;
const USUAL_ROW_BYTES = 100;

/** Tables weigh as much as their bytes, or as their rows would. */
export function trackProgress(
  tables: readonly TableEntry[],
  onProgress: (progress: ScanProgress) => void,
): ProgressTracker {
  const states = new Map(
    tables.map((table) => [table.name, { weight: weightOf(table), fraction: 0, rows: 0 }]),
  );
  const total = sumBy(tables, weightOf);
  const whole = { fraction: 0, rows: 0, tablesDone: 0, tableCount: tables.length };

  function advance(
    table: string,
    fraction: number,
    rows?: number,
    finished?: ScanProgress['finished'],
  ): void {
    const state = states.get(table);
    if (!state || (fraction <= state.fraction && !finished)) return;
    whole.fraction = Math.min(
      1,
      whole.fraction + ((fraction - state.fraction) * state.weight) / total,
    );
    whole.rows += (rows ?? state.rows) - state.rows;
    Object.assign(state, { fraction, rows: rows ?? state.rows });
    onProgress({ ...whole, table, tableFraction: fraction, finished });
  }

  return {
    opening: (table) => onProgress({ ...whole, table, tableFraction: 0, isOpening: true }),
    reading: async (table, expectedRows, db, work) => {
      // The first rows may be long in coming.
      if (states.get(table)?.fraction === 0) onProgress({ ...whole, table, tableFraction: 0 });
      let fetched = 0;
      const timer = setInterval(() => {
        const share = Math.min(fetched || db.progress(), 0.99);
        advance(
          table,
          READ * share,
          Number.isFinite(expectedRows) ? Math.round(expectedRows * share) : 0,
        );
      }, INTERVAL_MS);
      const read = await work((share) => {
        fetched = share;
      }).finally(() => clearInterval(timer));
      advance(table, READ, read.rows);
      return read;
    },
    watch: (batch, [table, ...others]) => {
      if (!table || others.length > 0) return batch;
      let done = 0;
      return {
        ...batch,
        inParts: (fields, work) =>
          batch.inParts(fields, async (part) => {
            const result = await work(part);
            // The first pass over the fields is the longest, and each later one adds less.
            done += part.fields.length / table.fields.length;
            advance(table.name, 1 - (1 - READ) * 0.3 ** done);
            return result;
          }),
      };
    },
    finish: ({ name, rows, failure }) => {
      whole.tablesDone++;
      advance(name, 1, rows ?? 0, { name, rows, failure });
    },
  };
}

function weightOf({ bytes, estimatedRows = 0 }: TableEntry): number {
  return 1 + (bytes ?? estimatedRows * USUAL_ROW_BYTES);
}
