import { Failure } from '../../spec/failure.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { DataFile } from '../files/list-files.ts';
import { readText } from './file-text.ts';
import { requireRowLength } from './read-records.ts';
import { isBlank, recordsIn, type TextRecord } from './records.ts';

/** The start of a file's text. */
interface Head {
  readonly text: string;
  readonly isWhole: boolean;
}

export const HEAD_LINES = 60;
const HEAD_LENGTH = 32_000;

export async function readHead(file: DataFile, encoding: string): Promise<Head> {
  let text = '';
  let lines = 0;
  for await (const piece of readText(file, encoding)) {
    text += piece;
    lines += piece.match(/[^\r\n][\r\n]/g)?.length ?? 0;
    const hasEnough = lines >= HEAD_LINES && text.length > HEAD_LENGTH;
    if (hasEnough || text.length > 2 * LIMITS.textRow.most) return { text, isWhole: false };
  }
  return { text, isWhole: true };
}

/** Those that are not blank. */
export function filledRecords(file: DataFile, head: Head, delimiter: string): TextRecord[] {
  const filled: TextRecord[] = [];
  for (const record of recordsIn(head.text, delimiter, head.isWhole)) {
    requireRowLength(file, record.line, record.text.length);
    requireWithin(LIMITS.fields, record.fields.length, file.name);
    if (!isBlank(record.fields)) filled.push(record);
    if (filled.length === 0) requireWithin(LIMITS.blankStart, record.line, file.name);
  }
  if (filled.length > 0 || head.isWhole) return filled;

  // The first row is too long, or has a quote that never closes.
  const toTheEnd = filledRecords(file, { ...head, isWhole: true }, delimiter).slice(0, -1);
  if (toTheEnd.length > 0) return toTheEnd;
  throw new Failure(`${file.name} starts with rows of nothing but separators. Remove them.`);
}
