import { Paragraph, Table, TableCell, TableRow } from 'docx';
import type { Cell, TableBlock } from '../document-model.ts';
import { plain } from '../text.ts';
import { runs } from './runs.ts';
import { COLOURS, TEXT_WIDTH } from './styles.ts';

const LINE = { style: 'single', size: 4, color: COLOURS.rule } as const;
const BORDERS = {
  top: LINE,
  bottom: LINE,
  left: LINE,
  right: LINE,
  insideHorizontal: LINE,
  insideVertical: LINE,
};

/** Word cuts off a row that may not split and is taller than a page. */
const CHARACTERS_KEPT_TOGETHER = 400;
const LINE_LENGTH = 20;

export function wordTable({ columns, rows }: TableBlock): Table {
  const weights = columns.reduce((sum, column) => sum + column.weight, 0);
  const header = new TableRow({
    tableHeader: true,
    cantSplit: true,
    children: columns.map(
      ({ title }) =>
        new TableCell({
          shading: { type: 'clear', fill: COLOURS.header },
          children: [new Paragraph({ style: 'TableHeading', text: title })],
        }),
    ),
  });
  return new Table({
    layout: 'fixed',
    width: { type: 'dxa', size: TEXT_WIDTH },
    columnWidths: columns.map(({ weight }) => Math.floor((TEXT_WIDTH * weight) / weights)),
    margins: { left: 80, right: 80 },
    borders: BORDERS,
    rows: [
      header,
      ...rows.map(
        (row) => new TableRow({ cantSplit: row.every(isShort), children: row.map(wordCell) }),
      ),
    ],
  });
}

function wordCell(cell: Cell): TableCell {
  const paragraphs = cell.length > 0 ? cell : [[]];
  return new TableCell({
    children: paragraphs.map((text) => new Paragraph({ style: 'TableText', children: runs(text) })),
  });
}

function isShort(cell: Cell): boolean {
  const lines = cell.flatMap((text) => plain(text).split('\n'));
  const length = lines.reduce((sum, line) => sum + Math.max(line.length, LINE_LENGTH), 0);
  return length <= CHARACTERS_KEPT_TOGETHER;
}
