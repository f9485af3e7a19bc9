import { isUtf8 } from 'node:buffer';
import { createReadStream, readFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { Failure } from '../../spec/failure.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { errorCode } from '../error-code.ts';
import type { DataFile } from '../files/list-files.ts';
import { createDecoder } from './create-decoder.ts';
import { isPlainUtf8, nameEncoding, UTF8 } from './encoding.ts';

const BLOCK_BYTES = 64 * 1024;
/** A small file may pack as well as it likes. */
const HARMLESS_BYTES = 100e6;

export function isGzipped(file: DataFile): boolean {
  return /\.gz$/i.test(file.name);
}

/** The file's text, piece by piece. */
export async function* readText(file: DataFile, encoding: string): AsyncGenerator<string> {
  const decoder = createDecoder(encoding);
  for await (const block of readBlocks(file)) yield decoder.write(block);
  yield decoder.end() ?? '';
}

/** The file's last bytes. Those of a packed file are reached only by unpacking all of it. */
export async function readTail(file: DataFile, length: number): Promise<Buffer> {
  if (isGzipped(file)) {
    const blocks: Buffer[] = [];
    let held = 0;
    for await (const block of readBlocks(file)) {
      blocks.push(block);
      held += block.length;
      while (held - (blocks[0]?.length ?? 0) >= length) held -= blocks.shift()?.length ?? 0;
    }
    return Buffer.concat(blocks).subarray(-length);
  }
  const handle = await open(file.path);
  const { buffer, bytesRead } = await handle
    .read(Buffer.alloc(length), 0, length, Math.max(0, file.bytes - length))
    .finally(() => handle.close());
  return buffer.subarray(0, bytesRead);
}

/** The encoding of the file's first block, or with `whole` of the first that is not UTF-8. */
export async function findEncoding(file: DataFile, extent: 'start' | 'whole'): Promise<string> {
  let carried: Buffer = Buffer.alloc(0);
  for await (const block of readBlocks(file)) {
    const bytes = Buffer.concat([carried, block]);
    // The last character may go on in the next block.
    const cut = isUtf8(bytes) ? bytes.length : bytes.findLastIndex(isLeading);
    const isUtf8SoFar = cut >= Math.max(0, bytes.length - 3) && isPlainUtf8(bytes.subarray(0, cut));
    if (!isUtf8SoFar) return nameEncoding(bytes, file.name);
    if (extent === 'start') return UTF8;
    carried = bytes.subarray(cut);
  }
  return nameEncoding(carried, file.name);
}

function isLeading(utf8Byte: number): boolean {
  return utf8Byte >= 0xc0;
}

async function* readBlocks(file: DataFile): AsyncGenerator<Buffer> {
  // Opening a stream takes longer than reading a small file. A pipe has a size of 0.
  const isOneBlock = file.bytes > 0 && file.bytes <= BLOCK_BYTES && !isGzipped(file);
  try {
    if (isOneBlock) yield readFileSync(file.path);
    else yield* streamBlocks(file);
  } catch (error) {
    if (error instanceof Failure) throw error;
    const code = errorCode(error) || 'unknown error';
    throw new Failure(
      code.startsWith('Z_')
        ? `${file.name} is cut short or is not a gzip file. Copy or compress it again.`
        : `${file.name} cannot be read (${code}). Check that it exists and that you may read it.`,
    );
  }
}

async function* streamBlocks(file: DataFile): AsyncGenerator<Buffer> {
  const raw = createReadStream(file.path, { highWaterMark: BLOCK_BYTES });
  // The pipeline's error reaches the loop through its last stream.
  const stream = isGzipped(file)
    ? pipeline(raw, createGunzip({ chunkSize: BLOCK_BYTES }), () => {})
    : raw;
  let bytes = 0;
  for await (const block of stream) {
    bytes += block.length;
    if (bytes > HARMLESS_BYTES) requireWithin(LIMITS.gzipGrowth, bytes / raw.bytesRead, file.name);
    yield block;
  }
}
