import type { FileHandle } from 'node:fs/promises';
import { type Header, type Numbers, numbersOf } from './header.ts';

/**
 * A page starts with pointers to its subheaders, which describe the table or, in a compressed file,
 * are its rows. In an uncompressed file, rows follow the pointers back to back.
 */
export interface Page {
  readonly index: number;
  readonly bytes: Buffer;
  readonly numbers: Numbers;
  readonly subheaders: readonly Subheader[];
  readonly plainRows: number;
  readonly pointersEnd: number;
  readonly hasDeletedRows: boolean;
}

export interface Subheader {
  readonly at: number;
  readonly length: number;
  readonly isCompressed: boolean;
  /** A row that compression would not shorten is stored as it is, with this mark. */
  readonly mayBeRow: boolean;
}

const PAGE_KIND = 0x0f00;
const ROWS_ONLY = 0x0100;
const MIXED = 0x0200;
const HAS_DELETED_ROWS = 0x0080;
const ROW_INDEX = 0x8000;

// The bits of a pointer's state. A dead one is a deleted row, filler, or a note that a row moved.
const DEAD = 1;
const COMPRESSED = 4;

/** Yields pages in runs of about `runBytes`, each valid until the next is asked for. */
export async function* readPages(
  handle: FileHandle,
  header: Header,
  runBytes: number,
): AsyncGenerator<Page[]> {
  const { firstPageAt, pageSize, pageCount } = header;
  const perRun = Math.min(pageCount, Math.ceil(runBytes / pageSize));
  const buffer = Buffer.allocUnsafe(perRun * pageSize);
  for (let first = 0; first < pageCount; first += perRun) {
    const length = Math.min(perRun, pageCount - first);
    const position = firstPageAt + first * pageSize;
    const { bytesRead } = await handle.read(buffer, 0, length * pageSize, position);
    if (bytesRead < length * pageSize) throw new Error('The file ends within a page.');
    yield Array.from({ length }, (_, at) =>
      parsePage(buffer.subarray(at * pageSize, (at + 1) * pageSize), first + at, header),
    );
  }
}

function parsePage(bytes: Buffer, index: number, header: Header): Page {
  const { word } = header;
  const numbers = numbersOf(bytes, header);
  const type = numbers.u16(4 * word);
  const kind = type & ROW_INDEX ? undefined : type & PAGE_KIND;
  const blocks = numbers.u16(4 * word + 2);
  const pointers = kind === undefined || kind === ROWS_ONLY ? 0 : numbers.u16(4 * word + 4);

  const pointersAt = 4 * word + 8;
  const pointersEnd = pointersAt + pointers * 3 * word;
  const subheaders: Subheader[] = [];
  let room = bytes.length - pointersEnd;
  for (let pointer = pointersAt; pointer < pointersEnd; pointer += 3 * word) {
    const at = numbers.word(pointer);
    const length = numbers.word(pointer + word);
    const state = bytes.readUInt8(pointer + 2 * word);
    if (length === 0 || state & DEAD) continue;
    room -= length;
    if (at < pointersEnd || at + length > bytes.length || room < 0) {
      throw new Error('A subheader lies outside its page, or on another.');
    }
    const mayBeRow = bytes[pointer + 2 * word + 1] === 1;
    subheaders.push({ at, length, isCompressed: (state & COMPRESSED) !== 0, mayBeRow });
  }
  return {
    index,
    bytes,
    numbers,
    subheaders,
    plainRows: kind === ROWS_ONLY || kind === MIXED ? blocks - pointers : 0,
    pointersEnd,
    hasDeletedRows: (type & HAS_DELETED_ROWS) !== 0,
  };
}
