import { promisify } from 'node:util';
import { crc32, deflateRaw, deflateRawSync } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const DEFLATED = 8;
const LEVEL = 3;
const CHUNK_BYTES = 2 ** 18;

export async function zip(
  files: Readonly<Record<string, string | Uint8Array>>,
): Promise<Uint8Array> {
  const entries = Object.entries(files).map(async ([filename, content]) => {
    const bytes = Buffer.from(content);
    const packed = await deflate(bytes);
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

/**
 * Node's own is several times as fast as fflate's. A large part is packed beside the main thread.
 * Small ones are not, as thousands of them would each hold half a megabyte while they wait.
 */
async function deflate(bytes: Buffer): Promise<Buffer<ArrayBuffer>> {
  if (bytes.length < CHUNK_BYTES) return deflateRawSync(bytes, { level: LEVEL });
  return promisify(deflateRaw)(bytes, { level: LEVEL, chunkSize: CHUNK_BYTES });
}
