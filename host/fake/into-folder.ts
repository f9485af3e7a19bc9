import { createWriteStream, existsSync, openSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { onExit } from 'signal-exit';
import { makeFolder } from '../../engines/make-folder.ts';
import type { FakeTable } from '../../scanner/fake/column.ts';
import { delimitedText } from '../../scanner/fake/delimited-text.ts';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import { DATA_FILE_EXTENSION } from '../../spec/profile/table-name.ts';
import { cannotWrite } from '../write-output-file.ts';

const NOT_A_FOLDER = /\.(csv|tsv|txt|db|duckdb|sqlite3?|parquet|xlsx|json|zip|gz)$/i;
/** Room for the disk to take one piece while the next are made. */
const BUFFERED_BYTES = 2 ** 22;

/** Writes a file for each table, and returns their names. It leaves all of them or none. */
export async function fakeIntoFolder(
  tables: readonly FakeTable[],
  folder: string,
  delimiterOf: (table: string) => string,
  onRows: (table: string, count: number) => void,
): Promise<string[]> {
  if (!existsSync(folder) && NOT_A_FOLDER.test(folder)) {
    throw new UsageFailure(`${folder} is the name of a file. Give a folder or a database URL.`);
  }
  const names = fileNames(tables);
  const existing = names.find((name) => existsSync(join(folder, name)));
  if (existing) {
    throw new Failure(
      `${join(folder, existing)} already exists, and fake data replaces nothing. Choose another folder.`,
    );
  }
  await makeFolder(folder).catch(cannotWrite(folder));

  const made: string[] = [];
  const undo = (): void => {
    for (const path of made) rmSync(path, { force: true });
  };
  const forget = onExit(undo);
  try {
    for (const [at, table] of tables.entries()) {
      const path = join(folder, names[at] ?? '');
      const fd = openSync(path, 'wx');
      made.push(path);
      const file = createWriteStream(path, { fd, highWaterMark: BUFFERED_BYTES });
      const separator = /\.(tsv|tab)(\.gz)?$/i.test(path) ? '\t' : delimiterOf(table.name);
      const text = delimitedText(table, separator, (count) => onRows(table.name, count));
      await (/\.gz$/i.test(path)
        ? pipeline(text, createGzip({ level: 1 }), file)
        : pipeline(text, file));
    }
    return names;
  } catch (error) {
    undo();
    if (!isSystemError(error)) throw error;
    return cannotWrite(folder)(error);
  } finally {
    forget();
  }
}

function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** As the source's files are named. A name from a report never leads out of the folder. */
function fileNames(tables: readonly FakeTable[]): string[] {
  const taken = new Set<string>();
  return tables.map(({ name }) => {
    const safe = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_');
    const extension = DATA_FILE_EXTENSION.exec(safe)?.[0] ?? '.csv';
    const stem = safe.replace(DATA_FILE_EXTENSION, '');
    let file = stem + extension;
    for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem}_${copy}${extension}`;
    taken.add(file.toLowerCase());
    return file;
  });
}
