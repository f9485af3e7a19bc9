import { sumBy } from 'es-toolkit/math';
import type MDBReader from 'mdb-reader';
import type { Column, Table } from 'mdb-reader';
import { Failure } from '../../spec/failure.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { RowBatch } from '../engine.ts';
import { DiskFiles } from '../files/disk-files.ts';
import type { FileReader, FileTable } from '../files/file-reader.ts';
import type { DataFile } from '../files/list-files.ts';
import { pickFromRows, type TextRow } from '../files/pick-rows.ts';
import { readCatalogue } from './catalogue.ts';
import { openDatabase } from './open-database.ts';
import { valueText } from './value-text.ts';

const SMALLEST_PAGE = 2048;
const FIRST_BATCH_ROWS = 1000;
const MOST_BATCH_CELLS = 1_000_000;
/** A binary value holds the whole page that it was read from. */
const CELLS_OF_A_PAGE = 30;

export function createReader(): FileReader {
  const files = new DiskFiles();
  return {
    kind: 'an Access database',
    remedy: 'In Access, remove its password if it has one, and run Compact and Repair.',
    open: (file) => openTables(file, files),
    close: async () => files.close(),
  };
}

async function openTables(file: DataFile, files: DiskFiles): Promise<FileTable[]> {
  requireWithin(LIMITS.accessFile, file.bytes);
  if (file.bytes % SMALLEST_PAGE !== 0) throw new Error('The file ends within a page.');
  const database = openDatabase(files.open(file.path));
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
            batchesOf(() => database().getTable(name), columns),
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
  const cells = 1 + sumBy(columns, ({ type }) => (type === 'ole' ? CELLS_OF_A_PAGE : 1));
  let rowLimit = FIRST_BATCH_ROWS;
  for (let rowOffset = 0; ; ) {
    const records = table().getData({ columns: names, rowOffset, rowLimit });
    yield records.map((record) => columns.map(({ name, type }) => valueText(record[name], type)));
    if (records.length < rowLimit) return;
    rowOffset += records.length;
    rowLimit = Math.min(2 * rowLimit, Math.ceil(MOST_BATCH_CELLS / cells));
  }
}
