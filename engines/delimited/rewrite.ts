import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Layout } from './layout.ts';
import type { DelimitedFile } from './list-files.ts';
import { readRecords } from './read-records.ts';
import { hasWidth, isBlank, mayJoinRows, type TextRecord } from './records.ts';

/** How many lines are of some kind, and the numbers of the first of them. */
export interface Lines {
  count: number;
  readonly first: number[];
}

export interface Rewritten {
  rows: number;
  blankRows: number;
  /** In characters. */
  longestRow: number;
  readonly short: Lines;
  readonly long: Lines;
  /** Whether some row of full width ends with an empty field. */
  hasEmptyEnd: boolean;
  /** Whether some row has a value in one of the layout's spare fields. */
  usesSpare: boolean;
  /** Rows with bytes that are no character in the encoding. */
  readonly garbled: Lines;
  readonly joined: Lines;
}

const LINES_TO_NAME = 20;

/**
 * Copies the rows to `path` as plain UTF-8 without a header, and accounts for every line that it
 * leaves out. DuckDB's own lenient modes drop or merge rows without a word.
 */
export async function rewriteFile(
  file: DelimitedFile,
  layout: Layout,
  { path, padShortRows }: { path: string; padShortRows: boolean },
): Promise<Rewritten> {
  const { delimiter, firstLine, hasHeader, isSpaced } = layout;
  const width = layout.fields.length;
  const result: Rewritten = {
    rows: 0,
    blankRows: 0,
    longestRow: 0,
    short: { count: 0, first: [] },
    long: { count: 0, first: [] },
    hasEmptyEnd: false,
    usesSpare: false,
    joined: { count: 0, first: [] },
    garbled: { count: 0, first: [] },
  };

  function isReadable({ fields, line }: TextRecord): boolean {
    if (line < firstLine + Number(hasHeader)) return false;
    if (isBlank(fields)) {
      result.blankRows++;
      return false;
    }
    if (hasWidth(fields, width)) {
      result.hasEmptyEnd ||= fields[width - 1] === '';
      return true;
    }
    addLine(fields.length < width ? result.short : result.long, line);
    result.usesSpare ||= hasWidth(fields, width + layout.spareFields.length);
    return padShortRows && fields.length < width;
  }

  function plainLine(record: TextRecord): string {
    const { fields, text, line } = record;
    if (mayJoinRows(record, delimiter)) addLine(result.joined, line);
    if (text.includes('\uFFFD')) addLine(result.garbled, line);
    result.rows++;
    result.longestRow = Math.max(result.longestRow, text.length);
    if (fields.length === width && !isSpaced && !text.includes('"')) return `${text}\n`;
    const cells = layout.fields.map((_, at) => {
      const cell = fields[at] ?? '';
      return `"${(isSpaced && at > 0 ? cell.replace(/^ /, '') : cell).replaceAll('"', '""')}"`;
    });
    return `${cells.join(delimiter)}\n`;
  }

  async function* plainText(): AsyncGenerator<string> {
    for await (const records of readRecords(file, layout)) {
      yield records.filter(isReadable).map(plainLine).join('');
    }
  }

  await pipeline(plainText, createWriteStream(path));
  return result;
}

function addLine(lines: Lines, line: number): void {
  if (lines.count++ < LINES_TO_NAME) lines.first.push(line);
}
