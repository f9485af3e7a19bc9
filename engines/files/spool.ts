import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { createPrivateFolder } from '../disk/private-folder.ts';
import type { ScratchFolder } from '../disk/scratch-folder.ts';
import type { RowRequest } from '../engine.ts';
import { leanCsvLine } from '../sql/csv-line.ts';
import { pickCsv } from './pick-csv.ts';
import { type PlacedColumn, pickColumns, pickRows, type TextRow } from './pick-rows.ts';

const BATCH_LENGTH = 200_000;

/** A reader's spools, in a private folder that is made for the first. */
export class Spools {
  #folder?: ScratchFolder;

  create(): Spool {
    this.#folder ??= createPrivateFolder();
    return new Spool(join(this.#folder.path, randomUUID()));
  }

  remove(): void {
    this.#folder?.remove();
  }
}

/** Keeps one table's rows, as CSV, which are far quicker to read from here than to parse again. */
export class Spool {
  readonly #path: string;
  readonly #batches: { readonly bytes: number; readonly rows: number }[] = [];
  #waiting: string[] = [];
  #waitingLength = 0;
  readonly #widths = new Set<number>();

  constructor(path: string) {
    this.#path = path;
  }

  add(cells: TextRow): void {
    const line = leanCsvLine(cells);
    this.#widths.add(cells.length);
    this.#waiting.push(line);
    this.#waitingLength += line.length;
    if (this.#waitingLength > BATCH_LENGTH) this.flush();
  }

  /** Call it after the last row. */
  flush(): void {
    if (this.#waiting.length === 0) return;
    const batch = Buffer.from(this.#waiting.join(''));
    this.#batches.push({ bytes: batch.length, rows: this.#waiting.length });
    this.#waiting = [];
    this.#waitingLength = 0;
    appendFileSync(this.#path, batch);
  }

  /** Answers a request from the rows between `start` and `end`, in pieces of whole rows of CSV. */
  async *read(
    columns: readonly PlacedColumn[],
    request: RowRequest,
    { start = 0, end = Number.POSITIVE_INFINITY } = {},
  ): AsyncGenerator<Buffer> {
    if (this.#batches.length === 0) return;
    const picker = pickRows(request);
    const places = pickColumns(columns, request).map(({ at }) => at);
    let passed = 0;
    const takes = (): boolean => ++passed > start && passed <= end && picker.takes();
    const isAsWritten =
      start === 0 &&
      end === Number.POSITIVE_INFINITY &&
      request.limit === undefined &&
      !request.sample &&
      [...this.#widths].every((width) => width === places.length) &&
      places.every((place, at) => place === at);
    const handle = await open(this.#path);
    try {
      for (const { bytes, rows } of this.#batches) {
        const { buffer } = await handle.read(Buffer.alloc(bytes));
        const picked = isAsWritten ? buffer : pickCsv(buffer, rows, places, takes);
        if (picked.length > 0) yield picked;
        if (picker.hasEnough()) return;
      }
    } finally {
      await handle.close();
    }
  }
}
