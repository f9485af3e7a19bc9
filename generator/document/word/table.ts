import { sumBy } from 'es-toolkit/math';
import { COLOURS } from '../diagrams/colours.ts';
import type { Cell, TableBlock } from '../document-model.ts';
import { plain } from '../text.ts';
import { paragraphXml } from './runs.ts';
import { TEXT_WIDTH } from './styles.ts';

const BORDERS = ['top', 'left', 'bottom', 'right', 'insideH', 'insideV']
  .map((edge) => `<w:${edge} w:val="single" w:color="${COLOURS.rule}" w:sz="4"/>`)
  .join('');
const PROPERTIES =
  `<w:tblPr><w:tblW w:type="dxa" w:w="${TEXT_WIDTH}"/><w:tblBorders>${BORDERS}</w:tblBorders>` +
  '<w:tblLayout w:type="fixed"/><w:tblCellMar><w:left w:type="dxa" w:w="80"/>' +
  '<w:right w:type="dxa" w:w="80"/></w:tblCellMar></w:tblPr>';

interface Look {
  readonly style: string;
  readonly shading?: string;
  readonly keep?: string;
}

const HEADING: Look = {
  style: 'TableHeading',
  shading: `<w:shd w:val="clear" w:fill="${COLOURS.header}"/>`,
};
const TEXT: Look = { style: 'TableText' };
const KEPT_WITH_NEXT: Look = { ...TEXT, keep: '<w:keepNext/>' };

/** Word cuts off a row that may not split and is taller than a page. */
const CHARACTERS_KEPT_TOGETHER = 400;
const LINE_LENGTH = 20;
/** So that no row is alone on a page, and a short value map is not split. */
const LAST_ROWS_KEPT_TOGETHER = 5;

export function tableXml({ columns, rows }: TableBlock): string {
  const weights = sumBy(columns, (column) => column.weight);
  const widths = columns.map(({ weight }) => Math.floor((TEXT_WIDTH * weight) / weights));
  const cellXml = (cell: Cell, column: number, { style, shading = '', keep }: Look): string => {
    const texts = cell.length > 0 ? cell : [[]];
    const paragraphs = texts.map((text) => paragraphXml(style, text, keep));
    const width = `<w:tcW w:type="dxa" w:w="${widths[column]}"/>`;
    return `<w:tc><w:tcPr>${width}${shading}</w:tcPr>${paragraphs.join('')}</w:tc>`;
  };
  const grid = widths.map((width) => `<w:gridCol w:w="${width}"/>`);
  const header = columns.map(({ title }, at) => cellXml([[title]], at, HEADING));
  const body = rows.map((row, index) => {
    const isWhole = row.every(isShort);
    const below = rows.length - 1 - index;
    const look = isWhole && below > 0 && below < LAST_ROWS_KEPT_TOGETHER ? KEPT_WITH_NEXT : TEXT;
    const cells = row.map((cell, at) => cellXml(cell, at, look));
    return rowXml(cells, isWhole ? '<w:cantSplit/>' : '');
  });
  return [
    `<w:tbl>${PROPERTIES}<w:tblGrid>${grid.join('')}</w:tblGrid>`,
    rowXml(header, '<w:cantSplit/><w:tblHeader/>'),
    ...body,
    '</w:tbl>',
  ].join('');
}

function rowXml(cells: readonly string[], properties: string): string {
  return `<w:tr>${properties && `<w:trPr>${properties}</w:trPr>`}${cells.join('')}</w:tr>`;
}

function isShort(cell: Cell): boolean {
  const lines = cell.flatMap((text) => plain(text).split('\n'));
  const length = sumBy(lines, (line) => Math.max(line.length, LINE_LENGTH));
  return length <= CHARACTERS_KEPT_TOGETHER;
}
