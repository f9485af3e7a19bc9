import { appendFile, open } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cells } from './flatten.ts';

/** Keeps one table's rows in a private folder, so that one pass serves all of a file's tables. */
export class Spool {
  readonly #path: string;
  readonly #batchBytes: number[] = [];
  #waiting: Cells[] = [];

  constructor(folder: string, name: string) {
    this.#path = join(folder, name);
  }

  add(cells: Cells): void {
    this.#waiting.push(cells);
  }

  async flush(): Promise<void> {
    if (this.#waiting.length === 0) return;
    const batch = Buffer.from(JSON.stringify(this.#waiting));
    this.#waiting = [];
    this.#batchBytes.push(batch.length);
    await appendFile(this.#path, batch);
  }

  async *batches(): AsyncGenerator<Cells[]> {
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
