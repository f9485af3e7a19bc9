import { QUOTE, RETURN } from '../../engines/delimited/csv-bytes.ts';
import { inQuotes } from '../../engines/delimited/csv-line.ts';
import type { Choice, Column } from './column.ts';

/** Bytes with room for a few more than are put in, since they are copied four at a time. */
export interface Piece {
  readonly bytes: Buffer;
  readonly view: DataView;
}

/** Puts a row's cell at `start`, quoted if need be, and returns where it ends. */
export type CellWriter = (piece: Piece, start: number, row: number) => number;

/** In UTF-8, and more than a doubled quote takes. */
const MOST_BYTES_PER_UNIT = 3;
const WORD = 4;
const FIRST_POOL_BYTES = 1024;
const FIRST_NOT_ASCII = 0x80;

export function newPiece(size: number): Piece {
  const bytes = Buffer.allocUnsafeSlow(size + WORD);
  return { bytes, view: new DataView(bytes.buffer) };
}

/** With its quotes and its delimiter. */
export function mostBytes({ length }: Column): number {
  return MOST_BYTES_PER_UNIT * (length + 1);
}

/** `delimiter` is one ASCII character. Up to `mostKept` texts are encoded once and then copied. */
export function cellWriter(column: Column, delimiter: string, mostKept: number): CellWriter {
  const separator = delimiter.charCodeAt(0);
  const { cell, choice } = column;
  if (choice && choice.count <= mostKept) return choiceWriter(column, choice, separator);
  return ({ bytes }, start, row) => putText(bytes, start, cell(row), separator);
}

function choiceWriter(column: Column, { count, text, at }: Choice, separator: number): CellWriter {
  const { cell } = column;
  // Where each text starts and ends in the pool. An end of 0 is for one that is not there yet.
  const places = new Int32Array(2 * count);
  let pool = newPiece(FIRST_POOL_BYTES);
  let used = 1;

  function keep(index: number): void {
    const needed = used + mostBytes(column) + WORD;
    if (needed > pool.bytes.length) {
      const larger = newPiece(2 * needed);
      pool.bytes.copy(larger.bytes);
      pool = larger;
    }
    places[2 * index] = used;
    used = putText(pool.bytes, used, text(index), separator);
    places[2 * index + 1] = used;
  }

  return ({ bytes, view }, start, row) => {
    const index = at(row);
    if (index < 0) return start;
    if (index >= count) return putText(bytes, start, cell(row), separator);
    if (places[2 * index + 1] === 0) keep(index);
    const from = places[2 * index] ?? 0;
    const length = (places[2 * index + 1] ?? 0) - from;
    const source = pool.view;
    for (let done = 0; done < length; done += WORD) {
      view.setInt32(start + done, source.getInt32(from + done, true), true);
    }
    return start + length;
  };
}

/** Copying plain ASCII by hand is quicker than joining strings and encoding them. */
function putText(bytes: Buffer, start: number, text: string, separator: number): number {
  const { length } = text;
  for (let at = 0; at < length; at++) {
    const code = text.charCodeAt(at);
    const isPlain = code > QUOTE ? code < FIRST_NOT_ASCII : code > RETURN && code !== QUOTE;
    if (!isPlain || code === separator) {
      return start + bytes.write(quoted(text, String.fromCharCode(separator)), start);
    }
    bytes[start + at] = code;
  }
  return start + length;
}

export function quoted(text: string, delimiter: string): string {
  const needsQuotes = text.includes(delimiter) || /["\r\n]/.test(text);
  return needsQuotes ? inQuotes(text) : text;
}
