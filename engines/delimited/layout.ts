import { meanBy } from 'es-toolkit/math';
import { distinctNames } from '../files/distinct-names.ts';
import type { DataFile } from '../files/list-files.ts';
import { isClosingLine, isUnderline } from './client-lines.ts';
import { chooseDelimiter, commonest, separatorHint } from './delimiter.ts';
import { delimiterNote } from './delimiter-note.ts';
import { UTF8 } from './encoding.ts';
import { findEncoding, isGzipped } from './file-text.ts';
import { findTableStart, isSecondHeader } from './header.ts';
import { filledRecords, HEAD_LINES, readHead } from './read-head.ts';
import { hasWidth, mayJoinRows, type TextRecord } from './records.ts';
import { withTotalRow } from './total-row.ts';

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
  /** The header as written. Files that were joined end to end have it again among their rows. */
  readonly header?: Pick<TextRecord, 'text' | 'fields'>;
  /** The dashes under the header, as written. They too may come again. */
  readonly underline?: string;
  /** The line of the header, or else of the first row. */
  readonly firstLine: number;
  /** The line of a row of totals at the end, which is left out. */
  readonly totalLine?: number;
  readonly firstRows: readonly (readonly string[])[];
  /** The mean length of those rows, in characters. */
  readonly rowLength: number;
  /** Whether DuckDB may try the file as it is. */
  readonly isPlain: boolean;
  readonly notes: readonly string[];
}

const OTHER_SEPARATOR = /\S(?:[,;|^~¦\p{Cc}]| {2,})\S/u;

export async function findLayout(file: DataFile, options: ReadOptions): Promise<Layout> {
  const encoding = options.encoding ?? (await findEncoding(file, 'start'));
  const head = await readHead(file, encoding);
  const { text } = head;
  const expected = options.delimiter ?? ',';
  const hint = separatorHint(text);
  const delimiter = hint ?? chooseDelimiter(text, expected);

  const filled = filledRecords(file, head, delimiter).slice(hint ? 1 : 0);
  const start = findTableStart(
    filled.slice(0, HEAD_LINES).map((record) => record.fields),
    options.hasHeader,
  );
  const table = filled.slice(start.index, start.index + HEAD_LINES);
  const header = start.isHeader ? (table[0]?.fields ?? []) : [];
  // A value of a single column may well be the column's name.
  const repeatable = header.length > 1 ? { text: table[0]?.text ?? '', fields: header } : undefined;
  const underline = repeatable && table[1] && isUnderline(table[1]) ? table[1].text : undefined;
  const rows = table
    .slice(start.isHeader ? 1 : 0)
    .filter((record) => !repeatsHeader(record, repeatable) && record.text !== underline)
    .filter((record) => !repeatable || !isClosingLine(record))
    .map((record) => record.fields);

  const names = nameColumns(header, rows);
  const isUsed = (_: string, at: number): boolean =>
    [header, ...rows].some((row) => row[at]?.trim());
  const width = names.findLastIndex(isUsed) + 1;
  const firstLine = table[0]?.line ?? 1;
  const isSpaced = hasSpaces(table.map((record) => record.fields.slice(1, width)));
  const fields = names.slice(0, width);
  const renamed = fields.filter((name, at) => name !== header[at]?.trim());

  const layout: Layout = {
    encoding,
    delimiter,
    isSpaced,
    fields,
    spareFields: names.slice(width),
    hasHeader: start.isHeader,
    header: repeatable,
    underline,
    firstLine,
    firstRows: rows,
    rowLength: meanBy(table, ({ text }) => text.length + 1) || 0,
    isPlain:
      encoding === UTF8 &&
      firstLine === 1 &&
      rows.length > 0 &&
      !isSpaced &&
      underline === undefined &&
      filled.every((record) => hasWidth(record.fields, width) && !mayJoinRows(record, delimiter)),
    notes: [
      table.length === 0 && 'The file is empty.',
      delimiter !== expected && delimiterNote(delimiter),
      width === 1 &&
        table.every((record) => OTHER_SEPARATOR.test(record.text)) &&
        'Each line was read as one field. If it has several, give their separator in DELIMITER, ' +
          'or export the file again as CSV.',
      isSpaced && 'The space after each separator was left out.',
      start.index > 0 && `The table starts on line ${firstLine}. The lines above were left out.`,
      table.length > 0 &&
        !start.isHeader &&
        options.hasHeader === undefined &&
        `Line ${firstLine} reads as a row, not a header, so the fields are numbered. ` +
          'If it is a header, set HAS_HEADER = yes.',
      underline !== undefined && 'The dashes under the header were left out.',
      start.isHeader &&
        underline === undefined &&
        isSecondHeader(rows) &&
        `Line ${table[1]?.line} reads like units or a second header, but was counted as a row. ` +
          'If it is not one, remove it: it turns numbers and dates into text.',
      start.isHeader &&
        renamed.length > 0 &&
        `Empty, repeated or broken names in the header became ${renamed.slice(0, 10).join(', ')}` +
          (renamed.length > 10 ? ' and more.' : '.'),
    ].filter((note) => note !== false),
  };
  // The end of a packed file is far, so it is left to whatever reads all the rows.
  return isGzipped(file) ? layout : withTotalRow(file, layout);
}

/** Each of the joined files may have brought its byte order mark. */
export function repeatsHeader({ text }: TextRecord, header: Layout['header']): boolean {
  return (text.startsWith('\uFEFF') ? text.slice(1) : text) === header?.text;
}

function nameColumns(header: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const width = header.length || commonest(rows.map((row) => row.length));
  return distinctNames(header, width);
}

/** A quoted value has lost its space already. */
function hasSpaces([first = [], ...rows]: readonly (readonly string[])[]): boolean {
  const isSpaced = (field: string): boolean => field.startsWith(' ');
  if (first.length === 0 || !first.every(isSpaced)) return false;
  const fields = rows.flat();
  return fields.filter(isSpaced).length >= fields.length / 2;
}
