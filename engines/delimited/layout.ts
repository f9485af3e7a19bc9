import { Failure } from '../../spec/failure.ts';
import { chooseDelimiter, commonest, separatorHint } from './delimiter.ts';
import { delimiterNote } from './delimiter-note.ts';
import { UTF8 } from './encoding.ts';
import { findEncoding, readText } from './file-text.ts';
import { distinctNames, findTableStart, isSecondHeader } from './header.ts';
import type { DelimitedFile } from './list-files.ts';
import { hasWidth, isBlank, MAX_RECORD_LENGTH, mayJoinRows, recordSplitter } from './records.ts';

/** What the user said of the files. Whatever is left out is found from each file. */
export interface ReadOptions {
  readonly delimiter?: string;
  readonly encoding?: string;
  readonly hasHeader?: boolean;
}

/** How a file is laid out, as far as its first rows show. */
export interface Layout {
  readonly encoding: string;
  readonly delimiter: string;
  /** Every separator has a space after it, which is no part of the value. */
  readonly isSpaced: boolean;
  readonly fields: readonly string[];
  /** Columns at the end with no name and, so far, no value: a separator ends each line. */
  readonly spareFields: readonly string[];
  readonly hasHeader: boolean;
  /** The line of the header, or else of the first row. */
  readonly firstLine: number;
  readonly firstRows: readonly (readonly string[])[];
  /** The mean length of those rows, in characters. */
  readonly rowLength: number;
  /** Whether DuckDB may try the file as it is. */
  readonly isPlain: boolean;
  readonly notes: readonly string[];
}

const HEAD_LINES = 60;
const MAX_FIELDS = 50_000;

export async function findLayout(file: DelimitedFile, options: ReadOptions): Promise<Layout> {
  const encoding = options.encoding ?? (await findEncoding(file, 'start'));
  const { text, isWhole } = await readHead(file, encoding);
  const expected = options.delimiter ?? ',';
  const hint = separatorHint(text);
  const delimiter = hint ?? chooseDelimiter(text, expected);

  const splitter = recordSplitter(delimiter);
  const records = [...splitter.push(text), ...(isWhole ? splitter.end() : [])];
  const filled = records.slice(hint ? 1 : 0).filter((record) => !isBlank(record.fields));
  if (filled.length === 0 && !isWhole) throw tooLong(file, splitter.pending().line);
  const start = findTableStart(
    filled.slice(0, HEAD_LINES).map((record) => record.fields),
    options.hasHeader,
  );
  const table = filled.slice(start.index, start.index + HEAD_LINES);
  const header = start.isHeader ? (table[0]?.fields ?? []) : [];
  const rows = table.slice(start.isHeader ? 1 : 0).map((record) => record.fields);

  const names = nameColumns(file, header, rows);
  const isUsed = (_: string, at: number): boolean =>
    [header, ...rows].some((row) => row[at]?.trim());
  const width = names.findLastIndex(isUsed) + 1;
  const firstLine = table[0]?.line ?? 1;
  const isSpaced = hasSpaces(table.map(({ fields }) => fields.slice(1, width)));
  const renamed = names.slice(0, width).filter((name, at) => name !== header[at]?.trim());

  return {
    encoding,
    delimiter,
    isSpaced,
    fields: names.slice(0, width),
    spareFields: names.slice(width),
    hasHeader: start.isHeader,
    firstLine,
    firstRows: rows,
    rowLength: table.reduce((sum, { text }) => sum + text.length + 1, 0) / (table.length || 1),
    isPlain:
      encoding === UTF8 &&
      firstLine === 1 &&
      rows.length > 0 &&
      !isSpaced &&
      filled.every((record) => hasWidth(record.fields, width) && !mayJoinRows(record, delimiter)),
    notes: [
      table.length === 0 && 'The file is empty.',
      delimiter !== expected && delimiterNote(delimiter),
      isSpaced && 'The space after each separator was left out.',
      start.index > 0 && `The table starts on line ${firstLine}. The lines above were left out.`,
      table.length > 0 &&
        !start.isHeader &&
        options.hasHeader === undefined &&
        `Line ${firstLine} reads as a row, not a header, so the fields are numbered. ` +
          'If it is a header, set HAS_HEADER = yes.',
      start.isHeader &&
        isSecondHeader(rows) &&
        `Line ${table[1]?.line} reads like units or a second header, but was counted as a row. ` +
          'If it is not one, remove it: it turns numbers and dates into text.',
      start.isHeader &&
        renamed.length > 0 &&
        `Empty, repeated or broken names in the header became ${renamed.slice(0, 10).join(', ')}` +
          (renamed.length > 10 ? ' and more.' : '.'),
    ].filter((note) => note !== false),
  };
}

export function tooLong(file: DelimitedFile, line: number): Failure {
  return new Failure(
    `Line ${line} of ${file.name} is longer than ${MAX_RECORD_LENGTH.toLocaleString('en')} ` +
      'characters, the limit for a row. Check that it is a delimited text file.',
  );
}

async function readHead(
  file: DelimitedFile,
  encoding: string,
): Promise<{ text: string; isWhole: boolean }> {
  let text = '';
  for await (const piece of readText(file, encoding)) {
    text += piece;
    const hasEnough = text.split(/[\r\n]+/, HEAD_LINES + 1).length > HEAD_LINES;
    if ((hasEnough && text.length > 32_000) || text.length > 2 * MAX_RECORD_LENGTH) {
      return { text, isWhole: false };
    }
  }
  return { text, isWhole: true };
}

function nameColumns(
  file: DelimitedFile,
  header: readonly string[],
  rows: readonly (readonly string[])[],
): string[] {
  const width = header.length || commonest(rows.map((row) => row.length));
  if (width > MAX_FIELDS) {
    throw new Failure(
      `${file.name} has more than ${MAX_FIELDS.toLocaleString('en')} fields, the limit for a ` +
        'table. Check its line ends and its separator.',
    );
  }
  return distinctNames(header, width);
}

/** A quoted value has lost its space already. */
function hasSpaces([first = [], ...rows]: readonly (readonly string[])[]): boolean {
  const isSpaced = (field: string): boolean => field.startsWith(' ');
  if (first.length === 0 || !first.every(isSpaced)) return false;
  const fields = rows.flat();
  return fields.filter(isSpaced).length >= fields.length / 2;
}
