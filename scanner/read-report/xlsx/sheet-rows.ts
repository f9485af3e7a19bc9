import { CellText } from './cell-text.ts';
import type { SharedStrings } from './shared-strings.ts';
import { walkXml } from './walk-xml.ts';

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
  const text = new CellText();
  let row: Cell[] = [];
  let column = -1;
  let type: string | undefined;

  walkXml(xml, {
    open(element, attributes) {
      text.open(element);
      if (element !== 'c') return;
      const { r: reference, t } = attributes();
      column = reference ? columnIndex(reference) : column + 1;
      type = t;
    },
    text: (content) => text.append(content),
    hasEnough: () => rows.length >= most,
    close(element) {
      text.close(element);
      if (element === 'c') {
        const cell = typedCell(text.take(), type, strings);
        if (cell !== '') row[column] = cell;
      } else if (element === 'row') {
        if (row.length > 0) rows.push(row);
        row = [];
        column = -1;
      }
    },
  });
  return rows.slice(0, most);
}

function typedCell(text: string, type: string | undefined, strings: SharedStrings): Cell {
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
