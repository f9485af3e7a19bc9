import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { fromRandomAccessReaderPromise, RandomAccessReader, type ZipFile } from 'yauzl';
import type { DiskFile } from '../files/disk-files.ts';

/** yauzl's own ways to read a file would keep it open for as long as the archive is in use. */
export function zipOnDisk(file: DiskFile): Promise<ZipFile> {
  return fromRandomAccessReaderPromise(new PartReader(file), file.length, { autoClose: false });
}

class PartReader extends RandomAccessReader {
  readonly #file: DiskFile;

  constructor(file: DiskFile) {
    super();
    this.#file = file;
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return createReadStream(this.#file.path, { start, end: end - 1 });
  }

  /** For the archive's headers, each of which would otherwise cost a stream. */
  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    try {
      const bytesRead = this.#file.subarray(position, position + length).copy(buffer, offset);
      setImmediate(done, null, bytesRead);
    } catch (error) {
      setImmediate(done, error instanceof Error ? error : new Error(String(error)));
    }
  }
}
