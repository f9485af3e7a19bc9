import { sumBy } from 'es-toolkit/math';
import { LINE_FEED } from '../../engines/delimited/csv-bytes.ts';
import { isUnnamed } from '../../spec/profile/name-words.ts';
import {
  type CellWriter,
  cellWriter,
  mostBytes,
  newPiece,
  type Piece,
  quoted,
} from './cell-bytes.ts';
import type { FakeTable } from './column.ts';

const PIECE_BYTES = 2 ** 18;
/** For all of a table's columns together, which bounds the memory. */
const MOST_TEXTS_KEPT = 4_000_000;

/** A table as the pieces of a delimited file. `onRows` hears how many rows each piece adds. */
export function* delimitedText(
  { columns, rows }: FakeTable,
  delimiter: string,
  onRows: (count: number) => void,
): Generator<Buffer> {
  // The real file had no header if its fields have no names.
  const names = columns.map(({ name }) => name);
  if (!names.every(isUnnamed)) {
    yield Buffer.from(`${names.map((name) => quoted(name, delimiter)).join(delimiter)}\n`);
  }

  const mostKept = Math.min(rows / 2, MOST_TEXTS_KEPT / columns.length);
  const writers = columns.map((column) => cellWriter(column, delimiter, mostKept));
  const separator = delimiter.charCodeAt(0);
  const longestRow = sumBy(columns, mostBytes);
  for (let row = 0; row < rows; ) {
    const start = row;
    const piece = newPiece(PIECE_BYTES + longestRow);
    let end = 0;
    for (; row < rows && end < PIECE_BYTES; row++)
      end = putRow(piece, end, writers, row, separator);
    yield piece.bytes.subarray(0, end);
    onRows(row - start);
  }
}

function putRow(
  piece: Piece,
  start: number,
  writers: readonly CellWriter[],
  row: number,
  separator: number,
): number {
  const { bytes } = piece;
  let end = start;
  for (const write of writers) {
    end = write(piece, end, row);
    bytes[end++] = separator;
  }
  // A blank line would be no row.
  if (end === start + 1) end = start + bytes.write('"",', start);
  bytes[end - 1] = LINE_FEED;
  return end;
}
