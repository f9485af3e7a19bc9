import { readQuoted } from './read-quoted.ts';
import type { TextRecord } from './records.ts';

/**
 * Gives the record that starts at a place in the text, if it is tidy. One regular expression
 * settles that several times as quickly as splitting would.
 */
export function tidyLines(
  delimiter: string,
  width: number,
): (text: string, start: number, line: number) => TextRecord | undefined {
  const pattern = tidyLinePattern(delimiter, width);
  return (text, start, line) => {
    pattern.lastIndex = start;
    if (!pattern.test(text)) return undefined;
    return new TidyRecord(text.slice(start, pattern.lastIndex), line, delimiter);
  };
}

function tidyLinePattern(delimiter: string, width: number): RegExp {
  const separator = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const notBlank = String.raw`(?![\s"${separator}]*?[\r\n])`;
  // The last is the mark of bytes that could not be decoded.
  const special = '"\r\n\uFFFD';
  const field = `(?:[^${special}${separator}]*|(?:"[^${special}]*")+)`;
  return new RegExp(`${notBlank}${field}(?:${separator}${field}){${width - 1}}(?=\r?\n)`, 'y');
}

/** Its fields are split only when asked for, since a row that is copied needs none. */
class TidyRecord implements TextRecord {
  readonly isTidy = true;
  readonly text: string;
  readonly line: number;
  readonly #delimiter: string;

  constructor(text: string, line: number, delimiter: string) {
    this.text = text;
    this.line = line;
    this.#delimiter = delimiter;
  }

  get fields(): string[] {
    if (!this.text.includes('"')) return this.text.split(this.#delimiter);
    return readQuoted(this.text, 0, this.#delimiter, true).fields;
  }
}
