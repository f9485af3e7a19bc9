import { parse } from 'yaml';

// A map or a list without brackets is cut into its entries by indentation alone, as YAML allows.
// Parsing a spec of a thousand tables with its comments would take seconds.

export type Lines = readonly string[];

export interface Entry {
  /** The empty lines and comments above it. */
  readonly above: Lines;
  readonly lines: Lines;
  /** Of a map's entry. */
  readonly key?: string;
}

export interface Block {
  readonly column: number;
  readonly entries: readonly Entry[];
  /** The empty lines and comments after the last entry. */
  readonly below: Lines;
}

export const KEY = /^( *)("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|[^\s"'[{?].*?) *:(?=\s|$)/;
const DASH = /^ *-(\s|$)/;
/** A text in this style goes on into the empty lines after it. */
const KEEPS_LINE_ENDS = /[|>]\d?\+\d?\s*(#.*)?$/;

export function isContent(line: string): boolean {
  return !/^(\s*(#|$)|---\s*(#|$))/.test(line);
}

export function isEmpty(line: string): boolean {
  return line.trim() === '';
}

export function indentOf(line: string): number {
  return line.search(/[^ ]|$/);
}

export function columnOf(lines: Lines): number {
  return indentOf(lines.find(isContent) ?? '');
}

export function keepsLineEnds(lines: Lines): boolean {
  return lines.some((line) => KEEPS_LINE_ENDS.test(line));
}

/** Undefined for lines that hold something else, such as a map in braces. */
export function splitBlock(lines: Lines): Block | undefined {
  const column = columnOf(lines);
  const isList = DASH.test(lines.find(isContent) ?? '');
  const entries: { above: string[]; lines: string[]; key?: string }[] = [];
  let loose: string[] = [];
  let takesEmptyLines = false;
  for (const line of lines) {
    const last = entries.at(-1);
    const isInside = last && indentOf(line) > column;
    // A list may stand in the column of its key, and so may a closing bracket.
    const goesOn = isInside || (!isList && DASH.test(line)) || /^ *[\]}]/.test(line);
    if (last && goesOn) {
      last.lines.push(...loose, line);
      loose = [];
      takesEmptyLines ||= KEEPS_LINE_ENDS.test(line);
    } else if (isContent(line)) {
      const key = isList ? undefined : keyOf(line);
      if (!isList && key === undefined) return undefined;
      entries.push({ above: loose, lines: [line], key });
      loose = [];
      takesEmptyLines = KEEPS_LINE_ENDS.test(line);
    } else if (last && takesEmptyLines && line === '' && loose.length === 0) {
      last.lines.push(line);
    } else {
      loose.push(line);
    }
  }
  return { column, entries, below: loose };
}

function keyOf(line: string): string | undefined {
  const key = KEY.exec(line)?.[2];
  return key && /^["']/.test(key) ? String(parse(key)) : key;
}
