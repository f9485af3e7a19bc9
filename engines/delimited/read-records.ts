import { LimitFailure } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { DataFile } from '../files/list-files.ts';
import { readText } from './file-text.ts';
import type { Layout } from './layout.ts';
import { recordSplitter, type TextRecord } from './records.ts';

export type Splitting = Pick<Layout, 'encoding' | 'delimiter' | 'fields'>;

/** All of a file's records, its header and blank lines too, in batches. */
export async function* readRecords(
  file: DataFile,
  { encoding, delimiter, fields }: Splitting,
): AsyncGenerator<TextRecord[]> {
  const checked = (records: TextRecord[]): TextRecord[] => {
    for (const { text, line } of records) requireRowLength(file, line, text.length);
    return records;
  };
  const splitter = recordSplitter(delimiter, fields.length);
  for await (const piece of readText(file, encoding)) {
    yield checked(splitter.push(piece));
    // A stray quote holds back up to one row's length, before the row that is being read.
    const { length, line } = splitter.pending();
    requireRowLength(file, line, length - LIMITS.textRow.most);
  }
  yield checked(splitter.end());
}

export function requireRowLength(file: DataFile, line: number, length: number): void {
  if (length > LIMITS.textRow.most) {
    throw new LimitFailure(LIMITS.textRow, `Line ${line} of ${file.name}`);
  }
}
