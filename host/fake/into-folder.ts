import { createWriteStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { fileName } from '../../generator/file-name.ts';
import { uniqueNames } from '../../generator/unique-names.ts';
import type { FakeTable } from '../../scanner/fake/column.ts';
import { delimitedText } from '../../scanner/fake/delimited-text.ts';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import { DATA_FILE_EXTENSION } from '../../spec/profile/table-name.ts';
import { hasFileName } from '../files/path-kind.ts';
import { writeOutputFiles } from '../write-output-file.ts';

/** Room for the disk to take one piece while the next are made. */
const BUFFERED_BYTES = 2 ** 22;

/** Writes a file for each table, and returns their names. It leaves all of them or none. */
export async function fakeIntoFolder(
  tables: readonly FakeTable[],
  folder: string,
  delimiterOf: (table: string) => string,
  onRows: (table: string, count: number) => void,
): Promise<string[]> {
  if (!existsSync(folder) && hasFileName(folder)) {
    throw new UsageFailure(`${folder} is the name of a file. Give a folder or a database URL.`);
  }
  const names = fileNames(tables);
  const files = new Map(
    tables.map((table, at) => [
      join(folder, names[at] ?? ''),
      (draft: string) => writeTable(table, draft, delimiterOf(table.name), onRows),
    ]),
  );
  const requireNew = (): void => {
    const existing = [...files.keys()].find((path) => existsSync(path));
    if (existing) throw notReplaced(existing);
  };
  requireNew();
  await writeOutputFiles(files, { beforeMoving: requireNew, ifThere: notReplaced });
  return names;
}

function notReplaced(path: string): Failure {
  return new Failure(
    `${path} already exists, and fake data replaces nothing. Choose another folder.`,
  );
}

function writeTable(
  table: FakeTable,
  path: string,
  delimiter: string,
  onRows: (table: string, count: number) => void,
): Promise<void> {
  const file = createWriteStream(path, { highWaterMark: BUFFERED_BYTES });
  const separator = /\.(tsv|tab)(\.gz)?$/i.test(path) ? '\t' : delimiter;
  const text = delimitedText(table, separator, (count) => onRows(table.name, count));
  return /\.gz$/i.test(path)
    ? pipeline(text, createGzip({ level: 1 }), file)
    : pipeline(text, file);
}

/** As the source's files are named. A name from a report never leads out of the folder. */
function fileNames(tables: readonly FakeTable[]): string[] {
  const unique = uniqueNames([], (file, copy) => file.replace(DATA_FILE_EXTENSION, `_${copy}$&`));
  return tables.map(({ name }) => {
    const extension = DATA_FILE_EXTENSION.exec(name)?.[0] ?? '.csv';
    return unique(fileName(name.replace(DATA_FILE_EXTENSION, '')) + extension);
  });
}
