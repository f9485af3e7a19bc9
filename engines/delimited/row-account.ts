import { counted } from '../../spec/counted.ts';
import { Failure } from '../../spec/failure.ts';
import type { DataFile } from '../files/list-files.ts';
import { UTF8 } from './encoding.ts';
import type { Layout } from './layout.ts';

/** How many lines are of some kind, and the numbers of the first of them. */
export interface Lines {
  count: number;
  readonly first: number[];
}

/** What became of each of a file's lines. */
export interface RowAccount {
  /** Whether rows with too few fields are read, with their last fields empty. */
  readonly isPadded: boolean;
  rows: number;
  blankRows: number;
  /** Lines that repeat the header. */
  readonly headers: Lines;
  /** What a SQL client printed after the rows. */
  readonly closing: Lines;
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

export function emptyAccount(isPadded: boolean): RowAccount {
  return {
    isPadded,
    rows: 0,
    blankRows: 0,
    headers: noLines(),
    closing: noLines(),
    short: noLines(),
    long: noLines(),
    hasEmptyEnd: false,
    usesSpare: false,
    garbled: noLines(),
    joined: noLines(),
  };
}

export function noLines(): Lines {
  return { count: 0, first: [] };
}

export function addLine(lines: Lines, line: number): void {
  if (lines.count++ < LINES_TO_NAME) lines.first.push(line);
}

export function unreadLines({ isPadded, short, long }: RowAccount): Lines {
  if (isPadded) return long;
  const first = [...short.first, ...long.first].sort((a, b) => a - b);
  return { count: short.count + long.count, first };
}

export function notesOn(account: RowAccount, { encoding, fields }: Layout): string[] {
  const { blankRows, closing, garbled, headers, joined, short, isPadded } = account;
  const unread = unreadLines(account);
  return [
    encoding !== UTF8 && `The text was read as ${encoding}. If letters look wrong, set ENCODING.`,
    blankRows > 0 && `${rowCount(blankRows)} with nothing in any field: not counted.`,
    headers.count > 0 && `The header comes again, and was left out (${lineList(headers)}).`,
    closing.count > 0 &&
      `What the SQL client printed after the rows was left out (${lineList(closing)}).`,
    garbled.count > 0 &&
      `${rowCount(garbled.count)} with bytes that are not ${encoding}, or the sign for such bytes ` +
        `(${lineList(garbled)}). Check ENCODING, and the export that wrote the file.`,
    joined.count > 0 &&
      `Quotes join lines that could each be a row (from ${lineList(joined)}). ` +
        'If a quote there is part of a value, double it and put the value in quotes.',
    isPadded &&
      `${rowCount(short.count)} with too few fields: read with the last fields empty ` +
        `(${lineList(short)}).`,
    unread.count > 0 &&
      `${rowCount(unread.count)} with more or fewer than ${fields.length} fields: counted, but ` +
        `not read (${lineList(unread)}).`,
  ].filter((note) => note !== false);
}

export function noRowFits(file: DataFile, width: number, unread: Lines): Failure {
  return new Failure(
    `No row of ${file.name} has the ${width} fields of its header (${lineList(unread)}). ` +
      'Check that the header names every column, and that values with a separator are in quotes.',
  );
}

function rowCount(count: number): string {
  return counted(count, 'row');
}

function lineList({ count, first }: Lines): string {
  const more = count > first.length ? ' and more' : '';
  return `${count === 1 ? 'line' : 'lines'} ${first.join(', ')}${more}`;
}
