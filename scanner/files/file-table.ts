import { clamp } from 'es-toolkit/math';
import { isGzipped } from '../../engines/delimited/file-text.ts';
import { readDelimitedFile } from '../../engines/delimited/read-file.ts';
import {
  cellsOf,
  type FileRead,
  type Reading,
  readRegularRows,
} from '../../engines/delimited/regular-rows.ts';
import { SMALL_BYTES, type SourceTable, type TableRead } from '../tables/source-table.ts';

const USUAL_COMPRESSION = 6;
const MOST_HELD_BYTES = 100e6;

export function fileTable(reading: Reading): SourceTable {
  const { file, layout } = reading;
  const { fields, spareFields, firstRows, delimiter, rowLength } = layout;
  const bytes = file.bytes * (isGzipped(file) ? USUAL_COMPRESSION : 1);
  const expected = Math.round(bytes / Math.max(1, rowLength));
  // A wide file takes a query for each slice, and each has to name every column.
  const mostHeld = clamp(2 * fields.length ** 2, SMALL_BYTES, MOST_HELD_BYTES);
  return {
    name: file.name,
    fields,
    firstRows,
    expectedRows: expected,
    width: fields.length + spareFields.length,
    isCommaSeparated: delimiter === ',',
    read: (db, _, use) =>
      readDelimitedFile(db, reading, (rows) => use({ ...rows, expected })).then(tableRead),
    hold: isGzipped(file) || bytes > mostHeld ? undefined : (keep) => holdRows(reading, keep),
  };
}

function holdRows<Kept>(
  reading: Reading,
  keep: (cells: readonly string[], row: number) => Kept,
): Promise<TableRead<Kept[]>> {
  return readRegularRows(reading, async (batches, layout) => {
    const kept: Kept[] = [];
    for await (const rows of batches) {
      for (const row of rows) kept.push(keep(cellsOf(row, layout), kept.length));
    }
    return kept;
  }).then(tableRead);
}

function tableRead<Result>(read: FileRead<Result>): TableRead<Result> {
  return { ...read, unread: read.unread.count };
}
