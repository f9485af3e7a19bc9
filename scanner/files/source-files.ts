import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { once } from 'es-toolkit/function';
import { findLayout, type ReadOptions } from '../../engines/delimited/layout.ts';
import { type DataFile, dataFile, listDelimitedFiles } from '../../engines/files/list-files.ts';
import { candidates } from '../../spec/disclosure/table-sketch.ts';
import { Failure } from '../../spec/failure.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { chooseTables } from '../tables/choose-tables.ts';
import {
  isReadable,
  type SourceTable,
  type TableSource,
  type UnreadableTable,
} from '../tables/source-table.ts';
import { fileTable } from './file-table.ts';

/** A name that matches no data file is tried as it is, and read if it exists. */
export function delimitedSource({ source: { path }, tables, reading }: ScanSettings): TableSource {
  const all = listDelimitedFiles(path);
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const { chosen, others } = chooseTables(all, tables, (name) =>
    dataFile(join(folder, existsSync(join(folder, name)) ? name : basename(name))),
  );
  if (chosen.length === 0) {
    throw new Failure(
      all.length === 0
        ? `${path} has no .csv, .tsv, .txt, .tab or .psv files. Check the folder.`
        : `No file in ${path} matches TABLES_TO_SCAN.`,
    );
  }
  const inspectFiles = once(async () => {
    const found: (SourceTable | UnreadableTable)[] = [];
    for (const file of [...chosen, ...others]) found.push(await inspectFile(file, reading));
    return found;
  });
  return {
    chosen,
    // The first table to be judged pays for compiling the rules.
    prepare: async () => (await inspectFiles()).filter(isReadable).slice(0, 1).map(candidates),
    inspect: async () => {
      const found = await inspectFiles();
      return {
        tables: found.slice(0, chosen.length),
        others: found.slice(chosen.length).filter(isReadable),
      };
    },
  };
}

async function inspectFile(
  file: DataFile,
  options: ReadOptions,
): Promise<SourceTable | UnreadableTable> {
  try {
    return fileTable({ file, layout: await findLayout(file, options), options });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { name: file.name, failure: error.message };
  }
}
