import type { FileHandle } from 'node:fs/promises';
import { Failure } from '../../spec/failure.ts';
import type { DataFile } from '../files/list-files.ts';

export interface Header {
  readonly isLittleEndian: boolean;
  /** The bytes in an offset or a count. */
  readonly word: 4 | 8;
  readonly encodingCode: number;
  readonly firstPageAt: number;
  readonly pageSize: number;
  readonly pageCount: number;
  /** Programs other than SAS give a release such as 9.0000M0, and may not align their rows. */
  readonly isFromOtherProgram: boolean;
}

const MAGIC = 'c2ea8160b31411cfbd92080009c7318c181f1011';
const SMALLEST_PAGE = 1024;
const LARGEST_PAGE = 64 * 2 ** 20;
const WIDE = 0x33;

export async function readHeader(handle: FileHandle, file: DataFile): Promise<Header> {
  const { buffer } = await handle.read(Buffer.alloc(SMALLEST_PAGE), 0, SMALLEST_PAGE, 0);
  if (buffer.toString('hex', 12, 32) !== MAGIC) throw new Error('The magic number is wrong.');

  const isLittleEndian = buffer[37] === 1;
  const word = buffer[32] === WIDE ? 8 : 4;
  const padding = buffer[35] === WIDE ? 4 : 0;
  const numbers = numbersOf(buffer, { isLittleEndian, word });
  const firstPageAt = numbers.u32(196 + padding);
  const pageSize = numbers.u32(200 + padding);
  const pageCount = numbers.word(204 + padding);
  const releaseAt = 212 + padding + word;

  const { size } = await handle.stat();
  if (size < firstPageAt + pageSize * pageCount || size < SMALLEST_PAGE) {
    throw new Failure(
      `${file.name} is shorter than its header says: it was cut off or is damaged. ` +
        'Copy or export it again.',
    );
  }
  if (Math.min(firstPageAt, pageSize) < SMALLEST_PAGE || pageSize > LARGEST_PAGE) {
    throw new Error('The page size is out of range.');
  }
  return {
    isLittleEndian,
    word,
    encodingCode: buffer.readUInt8(70),
    firstPageAt,
    pageSize,
    pageCount,
    isFromOtherProgram: /^\d\.0000.0/.test(buffer.toString('latin1', releaseAt, releaseAt + 8)),
  };
}

/** Each throws past the end of its bytes. */
export type Numbers = Readonly<Record<'u16' | 'u32' | 'word', (at: number) => number>>;

export function numbersOf(
  bytes: Buffer,
  { isLittleEndian, word }: Pick<Header, 'isLittleEndian' | 'word'>,
): Numbers {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u32 = (at: number): number => view.getUint32(at, isLittleEndian);
  const [low, high] = isLittleEndian ? [0, 4] : [4, 0];
  return {
    u16: (at) => view.getUint16(at, isLittleEndian),
    u32,
    word: word === 4 ? u32 : (at) => u32(at + high) * 2 ** 32 + u32(at + low),
  };
}
