import { appendFileSync, statSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { join } from 'node:path';
import { leanCsvLine } from '../delimited/csv-line.ts';
import { createPrivateFolder } from '../disk/private-folder.ts';
import type { ScratchFolder } from '../disk/scratch-folder.ts';
import type { RowRequest } from '../engine.ts';
import { pickCsv } from './pick-csv.ts';
import { type PlacedColumn, pickColumns, pickRows, type TextRow } from './pick-rows.ts';

const BATCH_LENGTH = 200_000;

interface Stretch {
  readonly position: number;
  readonly bytes: number;
}

/** The one file of all a reader's spools, since a file for each costs more than a small table. */
export class SpoolFile {
  #folder?: ScratchFolder;
  #reading?: Promise<FileHandle>;

  get #path(): string {
    this.#folder ??= createPrivateFolder();
    return join(this.#folder.path, 'rows');
  }

  append(bytes: Buffer): Stretch {
    appendFileSync(this.#path, bytes);
    return { position: statSync(this.#path).size - bytes.length, bytes: bytes.length };
  }

  async read({ position, bytes }: Stretch): Promise<Buffer> {
    this.#reading ??= open(this.#path);
    const handle = await this.#reading;
    return (await handle.read(Buffer.alloc(bytes), 0, bytes, position)).buffer;
  }

  async remove(): Promise<void> {
    try {
      await (await this.#reading)?.close();
    } finally {
      this.#folder?.remove();
    }
  }
}

/** Keeps one table's rows, as CSV, which are far quicker to read from here than to parse again. */
export class Spool {
  readonly #file: SpoolFile;
  readonly #batches: (Stretch & { readonly rows: number })[] = [];
  #waiting: string[] = [];
  #waitingLength = 0;
  readonly #widths = new Set<number>();

  constructor(file: SpoolFile) {
    this.#file = file;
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
    const stretch = this.#file.append(Buffer.from(this.#waiting.join('')));
    this.#batches.push({ ...stretch, rows: this.#waiting.length });
    this.#waiting = [];
    this.#waitingLength = 0;
  }

  /** Answers a request from the rows between `start` and `end`, in pieces of whole rows of CSV. */
  async *read(
    columns: readonly PlacedColumn[],
    request: RowRequest,
    { start = 0, end = Number.POSITIVE_INFINITY } = {},
  ): AsyncGenerator<Buffer> {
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
    for (const batch of this.#batches) {
      const csv = await this.#file.read(batch);
      const picked = isAsWritten ? csv : pickCsv(csv, batch.rows, places, takes);
      if (picked.length > 0) yield picked;
      if (picker.hasEnough()) return;
    }
  }
}
