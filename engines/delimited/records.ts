import { LIMITS } from '../../spec/limits/limits.ts';
import { readQuoted } from './read-quoted.ts';
import { tidyLines } from './tidy-lines.ts';

export interface TextRecord {
  readonly fields: string[];
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** The record as written, without its line end. */
  readonly text: string;
  /** Set if it is known to be one well-formed line, not blank, with the expected number of fields. */
  readonly isTidy?: boolean;
}

interface RecordSplitter {
  /** Takes the next piece of text, and returns the records that it completes. */
  push(text: string): TextRecord[];
  end(): TextRecord[];
  /** The length and the first line of the text that is not yet part of a record. */
  pending(): { length: number; line: number };
}

const LINE_END = /\r\n?|\n/g;
const PIECE_LENGTH = 65_536;

/**
 * Splits text into records by RFC 4180, with any line ends. A quote that opens no well-formed
 * quoted field is an ordinary character. CSV libraries instead read on to some later quote, and so
 * swallow the rows between. Where `width` is given, quotes that would join lines into a record of
 * another width are taken as ordinary too.
 */
export function recordSplitter(delimiter: string, width?: number): RecordSplitter {
  let text = '';
  let line = 1;
  let lastCharacter = '';
  const tidyRecordAt = width ? tidyLines(delimiter, width) : undefined;

  function split(isLast: boolean): TextRecord[] {
    const records: TextRecord[] = [];
    let start = 0;
    while (start < text.length) {
      const tidy = tidyRecordAt?.(text, start, line);
      if (tidy) {
        records.push(tidy);
        line++;
        start = afterLineEnd(text, start + tidy.text.length);
        continue;
      }
      const lineEnd = findLineEnd(text, start);
      const firstLine = text.slice(start, lineEnd);
      const isWhole = isLast || text.length - start > LIMITS.textRow.most;
      let record = firstLine.includes('"')
        ? readQuoted(text, start, delimiter, isWhole, { after: lineEnd, width })
        : { fields: firstLine.split(delimiter), end: lineEnd };
      // At the end of a piece, the line may go on, or its CR be followed by LF.
      if (record.end >= text.length - 1 && !isLast) break;
      if (record.end > lineEnd && width !== undefined && !hasWidth(record.fields, width)) {
        record = { fields: readQuoted(firstLine, 0, delimiter, true).fields, end: lineEnd };
      }
      const written = record.end === lineEnd ? firstLine : text.slice(start, record.end);
      records.push({ fields: record.fields, line, text: written });
      line += record.end === lineEnd ? 1 : written.split(LINE_END).length;
      start = afterLineEnd(text, record.end);
    }
    text = text.slice(start);
    return records;
  }

  return {
    push: (piece) => {
      text += piece;
      // A long line is not searched again for each of its pieces.
      const fresh = lastCharacter + piece;
      lastCharacter = fresh.slice(-1);
      return hasLineBreak(fresh) ? split(false) : [];
    },
    end: () => split(true),
    pending: () => ({ length: text.length, line }),
  };
}

/** The records of a text, made as they are asked for. Unless `isWhole`, its last one may go on. */
export function* recordsIn(text: string, delimiter: string, isWhole = true): Generator<TextRecord> {
  const splitter = recordSplitter(delimiter);
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    yield* splitter.push(text.slice(start, start + PIECE_LENGTH));
  }
  if (isWhole) yield* splitter.end();
}

/** Whether the record has that many fields, leaving aside separators at the end of the line. */
export function hasWidth(fields: readonly string[], width: number): boolean {
  return fields.length === width || (fields.length > width && isBlank(fields.slice(width)));
}

export function isBlank(fields: readonly string[]): boolean {
  return fields.every((field) => field.trim() === '');
}

export function hasLineBreak(text: string): boolean {
  return /[\r\n]/.test(text);
}

function afterLineEnd(text: string, end: number): number {
  return end + (text.startsWith('\r\n', end) ? 2 : 1);
}

function findLineEnd(text: string, from: number): number {
  LINE_END.lastIndex = from;
  return LINE_END.exec(text)?.index ?? text.length;
}

/**
 * Whether quotes join lines that would each be a whole row, as two stray ones would. A line of a
 * note may have as many commas by chance, but unlike a row it has a space after each.
 */
export function mayJoinRows({ fields, text }: TextRecord, delimiter: string): boolean {
  if (fields.length < 2 || !hasLineBreak(text)) return false;
  const lines = text.split(LINE_END).map((line) => line.split(delimiter));
  const isSpaced = (cells: string[]): boolean => cells.slice(1).every((it) => it.startsWith(' '));
  return (
    lines.every((cells) => cells.length === fields.length) &&
    new Set(lines.map(isSpaced)).size === 1
  );
}
