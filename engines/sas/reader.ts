import { open } from 'node:fs/promises';
import type { RowRequest } from '../engine.ts';
import { withDistinctNames } from '../files/distinct-names.ts';
import type { FileOptions, FileReader, FileTable } from '../files/file-reader.ts';
import type { DataFile } from '../files/list-files.ts';
import { pickColumns, pickRows } from '../files/pick-rows.ts';
import { type Catalogue, readCatalogue } from './catalogue.ts';
import { CsvWriter } from './csv-writer.ts';
import { decoderFor } from './encodings.ts';
import { type Header, readHeader } from './header.ts';
import { numberTextFor } from './number-text.ts';
import { pageRows } from './page-rows.ts';
import { readPages } from './pages.ts';

const RUN_BYTES = 2 ** 20;
const BATCH_BYTES = 2 ** 19;

export function createReader({ encoding }: FileOptions): FileReader {
  return {
    kind: 'a SAS data set',
    remedy: 'Copy or export it again, without a password.',
    open: async (file) => [await openDataSet(file, encoding)],
  };
}

async function openDataSet(file: DataFile, encoding?: string): Promise<FileTable> {
  let header: Header;
  let catalogue: Catalogue;
  const handle = await open(file.path);
  try {
    header = await readHeader(handle, file);
    catalogue = await readCatalogue(readPages(handle, header, 1), header);
  } finally {
    await handle.close();
  }

  const decode = decoderFor(file.name, header.encodingCode, encoding);
  const text = (bytes: Buffer): string => decode(bytes).replaceAll('\0', '').trim();
  const columns = withDistinctNames(
    catalogue.columns.map((column) => ({
      ...column,
      name: text(column.name),
      description: text(column.label) || undefined,
      numberText: numberTextFor(text(column.format)),
    })),
  );

  async function* readRows(request: RowRequest): AsyncGenerator<Buffer> {
    const picker = pickRows(request);
    const csv = new CsvWriter(pickColumns(columns, request), header.isLittleEndian, decode);
    const visitPage = pageRows(header, catalogue, picker, (bytes, at) => csv.write(bytes, at));
    const pages = await open(file.path);
    try {
      let rows = 0;
      for await (const run of readPages(pages, header, RUN_BYTES)) {
        for (const page of run) {
          rows += visitPage(page);
          if (csv.length >= BATCH_BYTES) yield csv.take();
        }
        if (picker.hasEnough()) break;
      }
      if (!picker.hasEnough() && rows !== catalogue.rows) {
        throw new Error(`The pages hold ${rows} rows, and the header says ${catalogue.rows}.`);
      }
      if (csv.length > 0) yield csv.take();
    } finally {
      await pages.close();
    }
  }

  const schema = {
    description: text(catalogue.label) || undefined,
    columns: columns.map(({ name, description }) => ({ name, description })),
  };
  const { rows } = catalogue;
  return {
    name: '',
    estimatedRows: rows,
    describe: async () => schema,
    countRows: async () => rows,
    readRows,
  };
}
