import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';

/** Unpacks one file. yauzl stops one that grows past its declared size, but checks no checksum. */
export async function* readZipEntry(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const piece of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(piece, checksum);
    yield piece;
  }
  if (checksum !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum.`);
}
