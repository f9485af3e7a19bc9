import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { createPrivateFolder } from '../disk/private-folder.ts';
import type { ScratchFolder } from '../disk/scratch-folder.ts';
import type { TextRow } from './pick-rows.ts';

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

/** Keeps one table's rows, which are far quicker to read from here than to parse again. */
export class Spool {
  readonly #path: string;
  readonly #batchBytes: number[] = [];
  #waiting: string[] = [];
  #waitingLength = 0;

  constructor(path: string) {
    this.#path = path;
  }

  add(cells: TextRow): void {
    const row = JSON.stringify(cells);
    this.#waiting.push(row);
    this.#waitingLength += row.length;
    if (this.#waitingLength > BATCH_LENGTH) this.flush();
  }

  /** Call it after the last row. */
  flush(): void {
    if (this.#waiting.length === 0) return;
    const batch = Buffer.from(`[${this.#waiting.join()}]`);
    this.#waiting = [];
    this.#waitingLength = 0;
    this.#batchBytes.push(batch.length);
    appendFileSync(this.#path, batch);
  }

  async *batches(): AsyncGenerator<TextRow[]> {
    if (this.#batchBytes.length === 0) return;
    const handle = await open(this.#path);
    try {
      for (const length of this.#batchBytes) {
        const { buffer } = await handle.read(Buffer.alloc(length));
        yield JSON.parse(buffer.toString());
      }
    } finally {
      await handle.close();
    }
  }
}
