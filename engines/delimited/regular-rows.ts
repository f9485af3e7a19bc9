import type { DataFile } from '../files/list-files.ts';
import { isClosingLine } from './client-lines.ts';
import { UTF8 } from './encoding.ts';
import { findEncoding, isGzipped } from './file-text.ts';
import { type Layout, type ReadOptions, repeatsHeader } from './layout.ts';
import { readRecords } from './read-records.ts';
import { hasWidth, isBlank, mayJoinRows, type TextRecord } from './records.ts';
import {
  addLine,
  emptyAccount,
  type Lines,
  noRowFits,
  notesOn,
  type RowAccount,
  unreadLines,
} from './row-account.ts';
import { withTotalRow } from './total-row.ts';

export interface Reading {
  readonly file: DataFile;
  readonly layout: Layout;
  readonly options: ReadOptions;
}

export interface FileRead<Result> {
  readonly result: Result;
  readonly fields: readonly string[];
  /** Rows with too few or too many fields, which were not given. */
  readonly unread: Lines;
  /** What was done to read the file, and which lines were not read. */
  readonly notes: readonly string[];
}

/** Goes through all the rows. Its layout may have more fields than the file's first rows showed. */
type Take<Result> = (rows: AsyncIterable<TextRecord[]>, layout: Layout) => Promise<Result>;

/**
 * Gives `take` the records that are rows, and accounts for every line that it leaves out: DuckDB's
 * own lenient modes drop or merge rows without a word. Where the end of the file changes how its
 * start is read, `take` is called again, and only its last result counts.
 */
export async function readRegularRows<Result>(
  { file, layout: guessed, options }: Reading,
  take: Take<Result>,
): Promise<FileRead<Result>> {
  async function read(layout: Layout, isPadded: boolean): Promise<FileRead<Result>> {
    const account = emptyAccount(isPadded);
    const result = await take(rowsOf(file, layout, account), layout);
    if (account.usesSpare && !isPadded) {
      const fields = [...layout.fields, ...layout.spareFields];
      return read({ ...layout, fields, spareFields: [] }, false);
    }
    if (leavesOffEmptyEnds(account) && !isPadded) return read(layout, true);

    const { fields } = layout;
    const unread = unreadLines(account);
    if (account.rows === 0 && unread.count > 0) throw noRowFits(file, fields.length, unread);
    return { result, fields, unread, notes: [...layout.notes, ...notesOn(account, layout)] };
  }

  const isUnsure = !options.encoding && guessed.encoding === UTF8;
  const encoding = isUnsure ? await findEncoding(file, 'whole') : guessed.encoding;
  const layout = { ...guessed, encoding };
  return read(isGzipped(file) ? await withTotalRow(file, layout) : layout, false);
}

/** One for each field of the layout. */
export function cellsOf({ fields }: TextRecord, layout: Layout): string[] {
  if (fields.length === layout.fields.length && !layout.isSpaced) return fields;
  return layout.fields.map((_, at) => {
    const cell = fields[at] ?? '';
    return layout.isSpaced && at > 0 ? cell.replace(/^ /, '') : cell;
  });
}

/**
 * A short row may lack any of its fields. But where several are short and no full row ends in an
 * empty field, the file's writer leaves empty fields off the end.
 */
function leavesOffEmptyEnds({ short, rows, hasEmptyEnd }: RowAccount): boolean {
  return short.count > 1 && rows > 0 && !hasEmptyEnd;
}

/** The records that are rows, in batches. It writes the others into the account. */
export async function* rowsOf(
  file: DataFile,
  layout: Layout,
  account = emptyAccount(false),
): AsyncGenerator<TextRecord[]> {
  const { delimiter, firstLine, hasHeader, spareFields, totalLine, underline } = layout;
  const width = layout.fields.length;

  function isRow(record: TextRecord): boolean {
    const { line, text } = record;
    if (line < firstLine + Number(hasHeader) || line === totalLine) return false;
    if (text === underline) return false;
    if (repeatsHeader(record, layout.header)) {
      addLine(account.headers, line);
      return false;
    }
    if (record.isTidy) {
      account.hasEmptyEnd ||= text.endsWith(delimiter) || text.endsWith(`${delimiter}""`);
      return true;
    }
    if (!isReadable(record)) return false;
    if (mayJoinRows(record, delimiter)) addLine(account.joined, line);
    if (text.includes('\uFFFD')) addLine(account.garbled, line);
    return true;
  }

  function isReadable(record: TextRecord): boolean {
    const { fields, line } = record;
    if (isBlank(fields)) {
      account.blankRows++;
      return false;
    }
    if (hasWidth(fields, width)) {
      account.hasEmptyEnd ||= fields[width - 1] === '';
      return true;
    }
    if (isClosingLine(record)) {
      addLine(account.closing, line);
      return false;
    }
    addLine(fields.length < width ? account.short : account.long, line);
    account.usesSpare ||= hasWidth(fields, width + spareFields.length);
    return account.isPadded && fields.length < width;
  }

  for await (const records of readRecords(file, layout)) {
    const rows = records.filter(isRow);
    account.rows += rows.length;
    yield rows;
  }
}
