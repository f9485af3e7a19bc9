import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Failure } from '../../spec/failure.ts';
import { createDecoder, isPlainUtf8, nameEncoding, UTF8 } from './encoding.ts';
import type { DelimitedFile } from './list-files.ts';

const BLOCK_BYTES = 64 * 1024;

export function isGzipped(file: DelimitedFile): boolean {
  return /\.gz$/i.test(file.name);
}

/** The file's text, piece by piece. */
export async function* readText(file: DelimitedFile, encoding: string): AsyncGenerator<string> {
  const decoder = createDecoder(encoding);
  for await (const block of readBlocks(file)) yield decoder.write(block);
  yield decoder.end() ?? '';
}

/** The encoding of the file's first block, or with `whole` of the first that is not UTF-8. */
export async function findEncoding(
  file: DelimitedFile,
  extent: 'start' | 'whole',
): Promise<string> {
  let carried: Buffer = Buffer.alloc(0);
  for await (const block of readBlocks(file)) {
    const bytes = Buffer.concat([carried, block]);
    // Cut after an ASCII byte, so that no character is cut in two.
    const cut = bytes.findLastIndex((byte) => byte < 0x80) + 1;
    if (!isPlainUtf8(bytes.subarray(0, cut))) return nameEncoding(bytes, file.name);
    if (extent === 'start') return UTF8;
    carried = bytes.subarray(cut);
  }
  return nameEncoding(carried, file.name);
}

async function* readBlocks(file: DelimitedFile): AsyncGenerator<Buffer> {
  const raw = createReadStream(file.path, { highWaterMark: BLOCK_BYTES });
  // The pipeline's error reaches the loop through its last stream.
  const stream = isGzipped(file)
    ? pipeline(raw, createGunzip({ chunkSize: BLOCK_BYTES }), () => {})
    : raw;
  try {
    yield* stream;
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    throw new Failure(
      code.startsWith('Z_')
        ? `${file.name} is cut short or is not a gzip file. Copy or compress it again.`
        : `${file.name} cannot be read (${code}). Check that it exists and that you may read it.`,
    );
  }
}
