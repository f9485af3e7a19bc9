import { LIMITS } from '../../spec/limits/limits.ts';

export interface TextRecord {
  readonly fields: string[];
  /** The line that it starts on, from 1. */
  readonly line: number;
  /** The record as written, without its line end. */
  readonly text: string;
}

export interface RecordSplitter {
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

  function split(isLast: boolean): TextRecord[] {
    const records: TextRecord[] = [];
    let start = 0;
    while (start < text.length) {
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
      start = record.end + (text.startsWith('\r\n', record.end) ? 2 : 1);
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
      return /[\r\n]/.test(fresh) ? split(false) : [];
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

function findLineEnd(text: string, from: number): number {
  LINE_END.lastIndex = from;
  return LINE_END.exec(text)?.index ?? text.length;
}

/**
 * Unless `isWhole`, a quote that is still open makes the record end with the text. With `giveUp`,
 * it ends at the first value too many that lies after the place, since each line would else read on.
 */
function readQuoted(
  text: string,
  start: number,
  delimiter: string,
  isWhole: boolean,
  giveUp?: { readonly after: number; readonly width?: number },
): { fields: string[]; end: number } {
  const endsField = (at: number): boolean =>
    at >= text.length || text[at] === delimiter || text[at] === '\n' || text[at] === '\r';
  const fields: string[] = [];
  for (let at = start; ; at++) {
    // Like DuckDB, allow a space before the opening quote and spaces after the closing one.
    const open = text[at] === ' ' && delimiter !== ' ' ? at + 1 : at;
    const close = text[open] === '"' ? findClosingQuote(text, open) : undefined;
    if (close === -1 && !isWhole) return { fields, end: text.length };
    let end = (close ?? -1) + 1;
    while (end > 0 && text[end] === ' ' && delimiter !== ' ') end++;

    if (end > 0 && endsField(end)) {
      fields.push(text.slice(open + 1, close).replaceAll('""', '"'));
    } else {
      for (end = at; !endsField(end); ) end++;
      fields.push(text.slice(at, end));
    }
    const isExtra = giveUp && end > giveUp.after && fields.length > (giveUp.width ?? fields.length);
    if (text[end] !== delimiter || (isExtra && !isBlank(fields.slice(-1)))) return { fields, end };
    at = end;
  }
}

function findClosingQuote(text: string, open: number): number {
  let at = text.indexOf('"', open + 1);
  while (at !== -1 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Whether quotes join lines that would each be a whole row, as two stray ones would. */
export function mayJoinRows({ fields, text }: TextRecord, delimiter: string): boolean {
  if (fields.length < 2 || !/[\r\n]/.test(text)) return false;
  return text.split(LINE_END).every((line) => line.split(delimiter).length === fields.length);
}
