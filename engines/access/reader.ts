import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type MDBReader from 'mdb-reader';
import type { Column, Table } from 'mdb-reader';
import { Failure } from '../../spec/failure.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { DelimitedFile } from '../delimited/list-files.ts';
import type { RowBatch } from '../engine.ts';
import type { FileReader, FileTable } from '../files/file-reader.ts';
import { pickFromRows, type TextRow } from '../files/pick-rows.ts';
import { readCatalogue } from './catalogue.ts';
import { openDatabase } from './open-database.ts';
import { valueText } from './value-text.ts';

const SMALLEST_PAGE = 2048;
const PIECE_BYTES = 2 ** 20;
const FIRST_BATCH_ROWS = 1000;
const MOST_BATCH_CELLS = 500_000;

export function createReader(): FileReader {
  return {
    kind: 'an Access database',
    remedy: 'In Access, remove its password if it has one, and run Compact and Repair.',
    open: openTables,
  };
}

async function openTables(file: DelimitedFile): Promise<FileTable[]> {
  requireWithin(LIMITS.accessFile, file.bytes);
  if (file.bytes % SMALLEST_PAGE !== 0) throw new Error('The file ends within a page.');
  const bytes = await readFile(file.path);
  const database = openDatabase(bytes);

  // The library decodes money and GUIDs in place, so that a second read would lose minus signs.
  const spoiled = new Set<string>();
  async function tableToRead(name: string, columns: readonly Column[]): Promise<() => Table> {
    if (spoiled.has(name)) {
      spoiled.clear();
      await readAgain(file.path, bytes);
    }
    if (columns.some(({ type }) => type === 'currency' || type === 'repid')) spoiled.add(name);
    return () => database().getTable(name);
  }

  const define = readCatalogue(database);
  const stored = database()
    .getTableNames()
    .map(
      (name): FileTable => ({
        name,
        estimatedRows: rowCount(database(), name),
        describe: async () => define(name).schema,
        countRows: async () => database().getTable(name).rowCount,
        async *readRows(request): AsyncGenerator<RowBatch> {
          const { columns } = define(name);
          const places = columns.map((column, at) => ({ name: column.name, at }));
          yield* pickFromRows(
            batchesOf(await tableToRead(name, columns), columns),
            places,
            request,
          );
        },
      }),
    );
  if (stored.length === 0 && database().getTableNames({ linkedTables: true }).length > 0) {
    throw new Failure(
      `${file.name} only links to tables elsewhere. Scan the file that holds them.`,
    );
  }
  return stored;
}

/** Into the same memory, since the file may take 2 GB. */
async function readAgain(path: string, bytes: Buffer): Promise<void> {
  let length = 0;
  for await (const piece of createReadStream(path, { highWaterMark: PIECE_BYTES })) {
    length += piece.copy(bytes, length);
  }
}

/** A table that is damaged fails when it is read, so that it fails alone. */
function rowCount(database: MDBReader, table: string): number | undefined {
  try {
    return database.getTable(table).rowCount;
  } catch {
    return undefined;
  }
}

/** Each batch makes the library walk the pages before it, so batches grow. */
function* batchesOf(table: () => Table, columns: readonly Column[]): Generator<TextRow[]> {
  const names = columns.map(({ name }) => name);
  let rowLimit = FIRST_BATCH_ROWS;
  for (let rowOffset = 0; ; ) {
    const records = table().getData({ columns: names, rowOffset, rowLimit });
    yield records.map((record) => columns.map(({ name, type }) => valueText(record[name], type)));
    if (records.length < rowLimit) return;
    rowOffset += records.length;
    rowLimit = Math.min(2 * rowLimit, Math.ceil(MOST_BATCH_CELLS / (columns.length + 1)));
  }
}
