import { CellText } from './cell-text.ts';
import type { SharedStrings } from './shared-strings.ts';
import { walkXml, type XmlVisitor } from './walk-xml.ts';

export type Cell = string | number;

/** By column. A blank cell is a hole. */
export type Row = readonly (Cell | undefined)[];

/** The rows of a sheet that are not blank, or the first `most` of them. */
export function sheetRows(
  xml: Buffer,
  strings: SharedStrings,
  most = Number.POSITIVE_INFINITY,
): Row[] {
  const rows: Row[] = [];
  const visitor = rowVisitor(
    (text, { t }) => typedCell(text, t, strings),
    (row) => rows.push(row),
  );
  walkXml(xml, { ...visitor, hasEnough: () => rows.length >= most });
  return rows.slice(0, most);
}

/** Gives `take` each row that is not blank. A cell has its type in `t`, and its style in `s`. */
export function rowVisitor<Value extends Cell>(
  readCell: (text: string, attributes: Readonly<Record<string, string>>) => Value,
  take: (row: (Value | undefined)[]) => void,
): XmlVisitor {
  const text = new CellText();
  let row: Value[] = [];
  let column = -1;
  let cellAttributes: Readonly<Record<string, string>> = {};
  return {
    open(element, attributes): void {
      text.open(element);
      if (element !== 'c') return;
      cellAttributes = attributes();
      column = cellAttributes.r ? columnIndex(cellAttributes.r) : column + 1;
    },
    text: (content) => text.append(content),
    close(element): void {
      text.close(element);
      if (element === 'c') {
        const cell = readCell(text.take(), cellAttributes);
        if (cell !== '') row[column] = cell;
      } else if (element === 'row') {
        if (row.length > 0) take(row);
        row = [];
        column = -1;
      }
    },
  };
}

export function typedCell(text: string, type: string | undefined, strings: SharedStrings): Cell {
  if (text === '') return '';
  switch (type) {
    case undefined:
    case 'n':
      return Number(text);
    case 's':
      return strings(Number(text));
    case 'b':
      return text === '1' ? 'TRUE' : 'FALSE';
    case 'e':
      // WhiteRabbit's statistics that are not a number arrive as #NUM!.
      return '';
    default:
      return text;
  }
}

/** `A7` is in column 0, and `XFD7` in the last. */
function columnIndex(reference: string): number {
  let column = 0;
  for (let at = 0; at < 3 && reference.charCodeAt(at) >= 65; at++) {
    column = column * 26 + reference.charCodeAt(at) - 64;
  }
  return column - 1;
}
