import { dirname } from 'node:path';
import { isGzipped } from '../../engines/delimited/file-text.ts';
import { findLayout, type Layout, type ReadOptions } from '../../engines/delimited/layout.ts';
import { readDelimitedFile } from '../../engines/delimited/read-file.ts';
import { cellsOf, rowsOf } from '../../engines/delimited/regular-rows.ts';
import { withTotalRow } from '../../engines/delimited/total-row.ts';
import { type DataFile, listDelimitedFiles } from '../../engines/files/list-files.ts';
import { rowsTable } from './rows-table.ts';
import type { TextRead, TextSource, TextTable } from './text-source.ts';

const FEW_ROWS = 10_000;

/** A folder of delimited files, or one such file. */
export function delimitedSource(path: string, options: ReadOptions): TextSource {
  const files = listDelimitedFiles(path);
  return {
    shown: path,
    tables: files.map(({ name }) => name),
    paths: [path, ...files.map((file) => file.path)],
    folders: [...new Set(files.map((file) => dirname(file.path)))],
    async open(name): Promise<TextTable> {
      const file = files.find((each) => each.name === name);
      if (!file) throw new Error(`${name} is not one of the source's tables.`);
      const layout = await findLayout(file, options);
      return {
        name,
        fields: layout.fields,
        bytes: file.bytes,
        notes: layout.notes,
        async read(db, wanted, use): Promise<TextRead> {
          const { limit = Number.POSITIVE_INFINITY } = wanted;
          if (limit > FEW_ROWS) {
            const reading = { file, layout, options, wanted: wanted.fields };
            return readDelimitedFile(db, reading, ({ relation }) => use(relation));
          }
          let rows = await firstRows(file, layout, limit);
          // These reach the end, which the layout of a packed file has not seen.
          if (isGzipped(file) && rows.length < limit) {
            rows = await firstRows(file, await withTotalRow(file, layout), limit);
          }
          return rowsTable(name, layout.fields, rows).read(db, wanted, use);
        },
      };
    },
    close: async () => {},
  };
}

/** The usual way would first rewrite the whole of a file that DuckDB cannot read as it is. */
async function firstRows(file: DataFile, layout: Layout, limit: number): Promise<string[][]> {
  const rows: string[][] = [];
  for await (const records of rowsOf(file, layout)) {
    for (const record of records) rows.push(cellsOf(record, layout));
    if (rows.length >= limit) break;
  }
  return rows.slice(0, limit);
}
