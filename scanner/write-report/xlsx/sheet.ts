import { STYLE_NUMBERS, type Style } from './styles.ts';
import { MAIN_NAMESPACE, XML_HEAD, xmlText } from './xml-text.ts';

export interface Cell {
  readonly value: string | number;
  readonly style?: Style;
  /** A sheet of this workbook, and a column from 0. */
  readonly link?: { readonly sheet: string; readonly column: number };
}

export interface Sheet {
  readonly name: string;
  /** The first row is the header, which stays in view. A row or a cell may be left out. */
  readonly rows: readonly (readonly (Cell | undefined)[])[];
  readonly hasFilter?: boolean;
  readonly frozenColumns?: number;
}

// Excel's limits.
const MAX_TEXT = 32_767;
const MAX_LINKS = 65_000;

const WIDEST = 60;
const ROWS_TO_MEASURE = 2000;

/** `numberOf` gives the place of a text among the workbook's shared strings. */
export function sheetXml(sheet: Sheet, numberOf: (text: string) => number): string {
  const letters = (sheet.rows[0] ?? []).map((_, column) => columnLetters(column));
  const links: string[] = [];

  function cellXml(cell: Cell | undefined, column: number, row: number): string {
    if (!cell) return '';
    const place = `${letters[column]}${row}`;
    const start = `<c r="${place}" s="${STYLE_NUMBERS.get(cell.style ?? 'plain')}"`;
    if (cell.link && links.length < MAX_LINKS) {
      const target = `'${cell.link.sheet.replaceAll("'", "''")}'!${columnLetters(cell.link.column)}1`;
      links.push(`<hyperlink ref="${place}" location="${xmlText(target)}"/>`);
    }
    if (typeof cell.value === 'number') return `${start}><v>${cell.value}</v></c>`;
    return `${start} t="s"><v>${numberOf(capped(cell.value))}</v></c>`;
  }

  const rows = sheet.rows.map((cells, index) => {
    const xml = cells.map((cell, column) => cellXml(cell, column, index + 1)).join('');
    return `<row r="${index + 1}">${xml}</row>`;
  });
  const range = `A1:${letters.at(-1) ?? 'A'}${Math.max(1, rows.length)}`;
  return [
    `${XML_HEAD}<worksheet xmlns="${MAIN_NAMESPACE}"><dimension ref="${range}"/>`,
    viewXml(sheet.frozenColumns ?? 0),
    letters.length > 0
      ? `<cols>${letters.map((_, at) => columnXml(sheet, at)).join('')}</cols>`
      : '',
    `<sheetData>${rows.join('')}</sheetData>`,
    sheet.hasFilter ? `<autoFilter ref="${range}"/>` : '',
    links.length > 0 ? `<hyperlinks>${links.join('')}</hyperlinks>` : '',
    // Codes are text on purpose, so Excel need not flag each one.
    `<ignoredErrors><ignoredError sqref="${range}" numberStoredAsText="1"/></ignoredErrors>`,
    '</worksheet>',
  ].join('');
}

function viewXml(columns: number): string {
  const split =
    columns > 0 ? `xSplit="${columns}" activePane="bottomRight"` : 'activePane="bottomLeft"';
  const pane = `<pane ${split} ySplit="1" topLeftCell="${columnLetters(columns)}2" state="frozen"/>`;
  return `<sheetViews><sheetView workbookViewId="0">${pane}</sheetView></sheetViews>`;
}

function columnXml({ rows, hasFilter }: Sheet, column: number): string {
  const filterButton = hasFilter ? 3 : 0;
  let width = lengthOf(rows[0]?.[column]) + filterButton;
  for (let row = 1; row < Math.min(rows.length, ROWS_TO_MEASURE); row++) {
    width = Math.max(width, lengthOf(rows[row]?.[column]));
  }
  const number = column + 1;
  return `<col min="${number}" max="${number}" width="${Math.min(WIDEST, width + 4)}" customWidth="1"/>`;
}

function lengthOf(cell: Cell | undefined): number {
  if (!cell) return 0;
  if (typeof cell.value === 'number')
    return Math.min(13, Math.ceil(String(cell.value).length * 1.3));
  const { value, style } = cell;
  const length =
    style === 'lines' ? Math.max(...value.split('\n').map((line) => line.length)) : value.length;
  // Capitals are wider than the digit by which Excel measures.
  return Math.ceil(length * (value === value.toUpperCase() ? 1.2 : 1));
}

function capped(text: string): string {
  if (text.length <= MAX_TEXT) return text;
  return `${text.slice(0, MAX_TEXT - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

function columnLetters(column: number): string {
  const letter = String.fromCharCode(65 + (column % 26));
  return column < 26 ? letter : columnLetters(Math.floor(column / 26) - 1) + letter;
}
