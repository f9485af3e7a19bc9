import { closeSync, openSync, readSync, statSync } from 'node:fs';

/** A file that is read a part at a time, in place of a buffer that holds it. */
export interface DiskFile {
  readonly path: string;
  readonly length: number;
  /** A copy of its own, which stops short at the file's end. */
  subarray(start: number, end: number): Buffer;
}

/** A reader's files. Only the one last read is open, as a folder may have more than a process can hold. */
export class DiskFiles {
  #current?: { readonly path: string; readonly descriptor: number };

  open(path: string): DiskFile {
    const { size } = statSync(path);
    const subarray = (start: number, end: number): Buffer => {
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(end, size) - start));
      return bytes.subarray(0, readSync(this.#descriptorOf(path), bytes, 0, bytes.length, start));
    };
    return { path, length: size, subarray };
  }

  close(): void {
    if (this.#current) closeSync(this.#current.descriptor);
    this.#current = undefined;
  }

  #descriptorOf(path: string): number {
    if (this.#current?.path !== path) {
      this.close();
      this.#current = { path, descriptor: openSync(path, 'r') };
    }
    return this.#current.descriptor;
  }
}
