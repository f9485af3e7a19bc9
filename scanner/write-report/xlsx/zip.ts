import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const DEFLATED = 8;

/** Node's own deflate is several times as fast as fflate's, and runs beside the main thread. */
export async function zip(files: Readonly<Record<string, string>>): Promise<Uint8Array> {
  const entries = Object.entries(files).map(async ([filename, text]) => {
    const bytes = Buffer.from(text);
    const packed = await promisify(deflateRaw)(bytes, { level: 3, chunkSize: 1 << 18 });
    const file: ZipInputFile = {
      filename,
      size: bytes.length,
      crc: crc32(bytes),
      compression: DEFLATED,
    };
    return { file, packed };
  });

  const chunks: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const { file, packed } of await Promise.all(entries)) {
    archive.add(file);
    file.ondata?.(null, packed, true);
  }
  archive.end();
  return Buffer.concat(chunks);
}
