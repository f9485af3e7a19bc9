import { constants, crc32, inflateRawSync } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';
import type { DiskFile } from '../files/disk-files.ts';

const STORED = 0;

/** Unpacks one file. yauzl stops one that grows past its declared size, but checks no checksum. */
export async function* readZipEntry(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const piece of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(piece, checksum);
    yield piece;
  }
  requireChecksum(entry, checksum);
}

/** The same at once, from the archive's bytes. Streams cost more than a small file's unpacking. */
export async function wholeZipEntry(
  zip: ZipFile,
  entry: Entry,
  archive: Buffer | DiskFile,
): Promise<Buffer> {
  if (!entry.canDecodeFileData()) throw new Error(`${entry.fileName} cannot be unpacked.`);
  const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
  const stored = archive.subarray(fileDataStart, fileDataStart + entry.compressedSize);
  // With room for all of it there are no pieces to join, which would take twice the memory.
  const room = entry.uncompressedSize + constants.Z_MIN_CHUNK;
  const whole =
    entry.compressionMethod === STORED
      ? stored
      : inflateRawSync(stored, { chunkSize: room, maxOutputLength: room });
  if (whole.length !== entry.uncompressedSize)
    throw new Error(`${entry.fileName} has another size.`);
  requireChecksum(entry, crc32(whole));
  return whole;
}

function requireChecksum(entry: Entry, checksum: number): void {
  if (checksum !== entry.crc32) throw new Error(`${entry.fileName} fails its checksum.`);
}
