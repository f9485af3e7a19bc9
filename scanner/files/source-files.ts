import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { findLayout, type Layout, type ReadOptions } from '../../engines/delimited/layout.ts';
import {
  type DelimitedFile,
  delimitedFile,
  listDelimitedFiles,
} from '../../engines/delimited/list-files.ts';
import { matchesTable, parsePatterns } from '../../spec/disclosure/patterns.ts';
import type { TableSketch } from '../../spec/disclosure/person-key.ts';
import { Failure } from '../../spec/failure.ts';

export interface SourceFile extends TableSketch {
  readonly file: DelimitedFile;
  readonly layout: Layout;
  readonly options: ReadOptions;
}

export interface UnreadableFile {
  readonly name: string;
  readonly failure: string;
}

/**
 * The files that the names choose, and the source's others, which may hold their people. A name
 * that matches no data file is tried as it is, so that it is read if it exists and fails if not.
 */
export function chooseFiles(
  source: string,
  names: readonly string[],
): { chosen: DelimitedFile[]; others: DelimitedFile[] } {
  const all = listDelimitedFiles(source);
  const folder = statSync(source).isDirectory() ? source : dirname(source);
  const chosen = new Map<string, DelimitedFile>();
  for (const name of names) {
    const patterns = parsePatterns([name]);
    const exact = all.filter((file) => file.name === name);
    const matching =
      exact.length > 0 ? exact : all.filter((file) => matchesTable(patterns, file.name));
    const isAsItIs = matching.length === 0 && !name.includes('*');
    const path = existsSync(join(folder, name)) ? join(folder, name) : join(folder, basename(name));
    for (const file of isAsItIs ? [delimitedFile(path)] : matching) chosen.set(file.name, file);
  }
  if (chosen.size === 0) {
    throw new Failure(
      all.length === 0
        ? `${source} has no .csv, .tsv, .txt, .tab or .psv files. Check the folder.`
        : `No file in ${source} matches TABLES_TO_SCAN.`,
    );
  }
  return {
    chosen: [...chosen.values()].sort((a, b) => (a.name < b.name ? -1 : 1)),
    others: all.filter(({ name }) => !chosen.has(name)),
  };
}

export async function inspectFile(
  file: DelimitedFile,
  options: ReadOptions,
): Promise<SourceFile | UnreadableFile> {
  try {
    const layout = await findLayout(file, options);
    const { fields, firstRows } = layout;
    return { name: file.name, fields, firstRows, file, layout, options };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { name: file.name, failure: error.message };
  }
}

export function isReadable(file: SourceFile | UnreadableFile): file is SourceFile {
  return 'layout' in file;
}
