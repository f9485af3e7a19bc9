import { createWriteStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { join, posix, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Entry, ZipFile } from 'yauzl';
import { Failure } from '../../spec/failure.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { DATA_FILE_EXTENSION, withoutExtension } from '../../spec/profile/table-name.ts';
import { noRoomFailure } from '../disk/write-failure.ts';
import { type DataFile, dataFile, listDelimitedFiles } from '../files/list-files.ts';
import { readZipEntry } from '../zip/zip-entry.ts';

/** One table of an Athena download, or of a subset of one. */
export interface VocabularyFile {
  /** In lower case, such as `concept`. */
  readonly table: string;
  /** Absolute. It leads through the zip file, if there is one. */
  readonly path: string;
  /** Differs whenever the content may. */
  version(): Promise<string>;
  /** `scratch` is a folder to unpack into. */
  withFile(scratch: string, use: (file: DataFile) => Promise<void>): Promise<void>;
}

/** The tables of a folder or a zip file. */
export async function listDownload(path: string): Promise<VocabularyFile[]> {
  const isFolder = (await stat(path).catch(() => undefined))?.isDirectory();
  if (/\.zip$/i.test(path) && isFolder === false) return listZip(resolve(path));
  return listDelimitedFiles(path).map((file) => ({
    table: tableOf(file.name),
    path: file.path,
    async version(): Promise<string> {
      // Unpacking sets a file's modification time back, but never its change time.
      const stats = await stat(file.path).catch(() => undefined);
      return `${stats?.size}-${stats?.mtimeMs}-${stats?.ctimeMs}`;
    },
    withFile: (_scratch, use) => use(file),
  }));
}

export function findVocabularyFile(
  files: readonly VocabularyFile[],
  table: string,
  download: string,
): VocabularyFile {
  const [file, other] = files.filter((each) => each.table === table);
  if (other) throw new Failure(`${table} could be ${file?.path} or ${other.path}. Keep one.`);
  if (file) return file;
  throw new Failure(
    `${download} has no ${table.toUpperCase()}.csv. Give an Athena download: its zip file, or ` +
      'the folder that holds its files.',
  );
}

function tableOf(fileName: string): string {
  return withoutExtension(fileName).toLowerCase();
}

async function listZip(path: string): Promise<VocabularyFile[]> {
  const entries = await withZip(path, async (zip) => {
    const all: Entry[] = [];
    for await (const entry of zip.eachEntry()) all.push(entry);
    return all;
  });
  return entries.flatMap((entry): VocabularyFile[] => {
    const name = posix.basename(entry.fileName);
    if (name.startsWith('.') || !DATA_FILE_EXTENSION.test(name)) return [];
    const file: VocabularyFile = {
      table: tableOf(name),
      path: join(path, entry.fileName),
      version: async () => `${entry.uncompressedSize}-${entry.crc32}`,
      async withFile(scratch, use): Promise<void> {
        const copy = join(scratch, name);
        try {
          await withZip(path, (zip) => unpack(zip, entry, copy));
          await use(dataFile(copy));
        } finally {
          await rm(copy, { force: true });
        }
      },
    };
    return [file];
  });
}

async function withZip<Result>(
  path: string,
  work: (zip: ZipFile) => Promise<Result>,
): Promise<Result> {
  const { openPromise } = await import('yauzl');
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(path, { autoClose: false });
    return await work(zip);
  } catch (cause) {
    if (cause instanceof Failure) throw cause;
    throw (
      noRoomFailure(cause) ??
      new Failure(`${path} cannot be read as a zip file. If it was cut short, download it again.`, {
        cause,
      })
    );
  } finally {
    zip?.close();
  }
}

async function unpack(zip: ZipFile, entry: Entry, path: string): Promise<void> {
  requireWithin(LIMITS.vocabularyFile, entry.uncompressedSize, entry.fileName);
  await pipeline(readZipEntry(zip, entry), createWriteStream(path));
}
