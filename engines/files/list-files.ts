import { readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Failure } from '../../spec/failure.ts';
import { DATA_FILE_EXTENSION } from '../../spec/profile/table-name.ts';

export interface DataFile {
  /** With its extension, and without its folder. */
  readonly name: string;
  readonly path: string;
  readonly bytes: number;
}

// Hidden files, macOS resource forks and Office's lock files.
const NOT_DATA = /^(\.|~\$)/;

/** The file itself, or the delimited files directly in the folder, by name. */
export function listDelimitedFiles(fileOrFolder: string): DataFile[] {
  return listFiles(fileOrFolder, (name) => DATA_FILE_EXTENSION.test(name));
}

export function listFiles(fileOrFolder: string, isWanted: (name: string) => boolean): DataFile[] {
  const stats = statOf(fileOrFolder);
  if (!stats) throw new Failure(`${fileOrFolder} does not exist. Check the path.`);
  if (stats.isFIFO()) {
    throw new Failure(`${fileOrFolder} is a pipe, which can be read only once. Save it as a file.`);
  }
  if (!stats.isDirectory()) return [dataFile(fileOrFolder)];

  let names: string[];
  try {
    names = readdirSync(fileOrFolder);
  } catch {
    throw new Failure(`The folder ${fileOrFolder} cannot be read. Check its permissions.`);
  }
  return names
    .filter((name) => isWanted(name) && !NOT_DATA.test(name))
    .sort()
    .map((name) => join(fileOrFolder, name))
    .filter((path) => !statOf(path)?.isDirectory())
    .map(dataFile);
}

/** A file that is missing or unreadable fails when it is read, so that it fails alone. */
export function dataFile(path: string): DataFile {
  return { name: basename(path), path: resolve(path), bytes: statOf(path)?.size ?? 0 };
}

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
