import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** A file that is read a part at a time, in place of a buffer that holds it. */
export interface DiskFile {
  readonly descriptor: number;
  readonly length: number;
  /** A copy of its own, which stops short at the file's end. */
  subarray(start: number, end: number): Buffer;
}

/** The files that a reader has open, until it is closed. */
export class DiskFiles {
  readonly #descriptors: number[] = [];

  open(path: string): DiskFile {
    const descriptor = openSync(path, 'r');
    this.#descriptors.push(descriptor);
    const { size } = fstatSync(descriptor);
    const subarray = (start: number, end: number): Buffer => {
      const bytes = Buffer.allocUnsafe(Math.max(0, Math.min(end, size) - start));
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
    };
    return { descriptor, length: size, subarray };
  }

  close(): void {
    for (const descriptor of this.#descriptors.splice(0)) closeSync(descriptor);
  }
}
