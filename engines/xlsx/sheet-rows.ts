import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { ownCopy } from '../own-copy.ts';
import { MOST_COLUMNS } from './bounds.ts';
import { CellText } from './cell-text.ts';
import type { SharedStrings } from './shared-strings.ts';
import { walkXml, type XmlVisitor } from './walk-xml.ts';

export type Cell = string | number;

/** By column. A blank cell is undefined. */
export type Row = readonly (Cell | undefined)[];

/** The rows of a sheet that are not blank, or the first `most` of them. */
export function sheetRows(
  xml: Buffer,
  strings: SharedStrings,
  most = Number.POSITIVE_INFINITY,
): Row[] {
  const rows: Row[] = [];
  const visitor = rowVisitor(
    (text, { t }) => typedCell(ownCopy(text), t, strings),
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
  let row: (Value | undefined)[] = [];
  let column = -1;
  const size = { rows: 0, cells: 0, text: 0, textBeforeRow: 0 };
  let cellAttributes: Readonly<Record<string, string>> = {};

  /** An array with a long gap would become a slow dictionary. */
  function put(cell: Value): void {
    while (row.length < column) row.push(undefined);
    row[column] = cell;
  }

  // A cell far to the right, or a long shared string, is far larger when read than in the file.
  function takeWithinLimits(): void {
    size.cells += row.length;
    requireWithin(LIMITS.sheetRows, ++size.rows);
    requireWithin(LIMITS.sheetCells, size.cells);
    requireWithin(LIMITS.sheetText, size.text);
    requireWithin(LIMITS.row, size.text - size.textBeforeRow);
    size.textBeforeRow = size.text;
    take(row);
  }

  return {
    open(element, attributes): void {
      text.open(element);
      if (element !== 'c') return;
      cellAttributes = attributes();
      column = cellAttributes.r ? columnIndex(cellAttributes.r) : column + 1;
      if (column < 0 || column >= MOST_COLUMNS || row[column] !== undefined) {
        throw new Error('A cell lies outside the sheet, or on another.');
      }
    },
    text: (content) => text.append(content),
    close(element): void {
      text.close(element);
      if (element === 'c') {
        const cell = readCell(text.take(), cellAttributes);
        if (cell !== '') put(cell);
        if (typeof cell === 'string') size.text += cell.length;
      } else if (element === 'row') {
        if (row.length > 0) takeWithinLimits();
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
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) {
    // A letter's last five bits are its place in the alphabet, in either case.
    column = column * 26 + (reference.charCodeAt(at) & 31);
  }
  return column - 1;
}
