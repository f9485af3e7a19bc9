import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isGzipped } from '../../engines/delimited/file-text.ts';
import { findLayout, type ReadOptions } from '../../engines/delimited/layout.ts';
import {
  type DelimitedFile,
  delimitedFile,
  listDelimitedFiles,
} from '../../engines/delimited/list-files.ts';
import { readDelimitedFile } from '../../engines/delimited/read-file.ts';
import { Failure } from '../../spec/failure.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { chooseTables } from '../tables/choose-tables.ts';
import {
  isReadable,
  type SourceTable,
  type TableSource,
  type UnreadableTable,
} from '../tables/source-table.ts';

const USUAL_COMPRESSION = 6;

/** A name that matches no data file is tried as it is, and read if it exists. */
export function delimitedSource({ source: { path }, tables, reading }: ScanSettings): TableSource {
  const all = listDelimitedFiles(path);
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const { chosen, others } = chooseTables(all, tables, (name) =>
    delimitedFile(join(folder, existsSync(join(folder, name)) ? name : basename(name))),
  );
  if (chosen.length === 0) {
    throw new Failure(
      all.length === 0
        ? `${path} has no .csv, .tsv, .txt, .tab or .psv files. Check the folder.`
        : `No file in ${path} matches TABLES_TO_SCAN.`,
    );
  }
  return {
    chosen,
    inspect: async () => {
      const found: (SourceTable | UnreadableTable)[] = [];
      for (const file of [...chosen, ...others]) found.push(await inspectFile(file, reading));
      return {
        tables: found.slice(0, chosen.length),
        others: found.slice(chosen.length).filter(isReadable),
      };
    },
  };
}

async function inspectFile(
  file: DelimitedFile,
  options: ReadOptions,
): Promise<SourceTable | UnreadableTable> {
  try {
    const layout = await findLayout(file, options);
    const { fields, spareFields, firstRows, delimiter, rowLength } = layout;
    const bytes = file.bytes * (isGzipped(file) ? USUAL_COMPRESSION : 1);
    const expected = Math.round(bytes / Math.max(1, rowLength));
    return {
      ...{ name: file.name, fields, firstRows, expectedRows: expected },
      width: fields.length + spareFields.length,
      isCommaSeparated: delimiter === ',',
      read: async (db, _, use) => {
        const read = await readDelimitedFile(db, { file, layout, options }, (rows) =>
          use({ ...rows, expected }),
        );
        return { ...read, unread: read.unread.count };
      },
    };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { name: file.name, failure: error.message };
  }
}
