import type { TargetTable } from '../../../spec/target/target-model.ts';
import { historyMark } from '../../../spec/warehouse/kind-words.ts';
import { isMart } from '../../../spec/warehouse/model-settings.ts';
import { starColumns } from '../../../spec/warehouse/star-columns.ts';
import type { Star, StarLink } from '../../../spec/warehouse/stars.ts';
import type { DiagramArrow, DiagramBlock, DiagramBox } from '../document-model.ts';
import { fitLabel, MAX_HEIGHT, WIDTH } from './diagram.ts';

const BOX_WIDTH = 168;
const BOX_HEIGHT = 22;
const FONT_SIZE = 9;
/** Beside the outer columns, for the arrows that go round a box. */
const MARGIN = 14;
const ROOMY_ROW = 40;
const MOST_ROWS = Math.floor(MAX_HEIGHT / (BOX_HEIGHT + 8));

/** A column that is too long for a page is cut short, so `boxes` may be fewer than the tables. */
export function starDiagram(star: Star, links: readonly StarLink[]): DiagramBlock {
  const { left, centre, right } = starColumns(star.tables, links);
  const columns = [left, centre, right].map((tables) => tables.slice(0, MOST_ROWS));
  const rows = Math.max(...columns.map(({ length }) => length));
  const pitch = Math.min(ROOMY_ROW, MAX_HEIGHT / rows);
  const across = (WIDTH - 2 * MARGIN - BOX_WIDTH) / 2;

  const boxes = new Map(
    columns.flatMap((tables, column) =>
      tables.map((table, row) => {
        const place = {
          x: MARGIN + column * across,
          y: (row + (rows - tables.length) / 2) * pitch,
        };
        return [table, { ...place, ...lookOf(table) }] as const;
      }),
    ),
  );
  const arrows = links.flatMap((link) => {
    const [from, to] = [boxes.get(link.from), boxes.get(link.to)];
    if (!from || !to) return [];
    return link.fields.length > 0 ? arrow(from, to, pitch) : arrow(to, from, pitch);
  });
  return {
    kind: 'diagram',
    description: `The star of ${star.fact.name}`,
    width: WIDTH,
    height: (rows - 1) * pitch + BOX_HEIGHT,
    boxes: [...boxes.values()],
    arrows,
  };
}

function lookOf(table: TargetTable): Omit<DiagramBox, 'x' | 'y'> {
  const mark = historyMark(table);
  const outer = isMart(table) ? 'made' : 'target';
  return {
    side: table.kind === 'fact' ? 'fact' : outer,
    width: BOX_WIDTH,
    height: BOX_HEIGHT,
    ...fitLabel(mark ? `${table.name} (${mark})` : table.name, FONT_SIZE, BOX_WIDTH),
  };
}

function arrow(from: DiagramBox, to: DiagramBox, pitch: number): DiagramArrow {
  const [start, end] = [from.y + BOX_HEIGHT / 2, to.y + BOX_HEIGHT / 2];
  if (from.x !== to.x) {
    const [out, into] = from.x < to.x ? [from.x + BOX_WIDTH, to.x] : [from.x, to.x + BOX_WIDTH];
    return { from: { x: out, y: start }, to: { x: into, y: end }, corners: [] };
  }
  if (Math.abs(start - end) < 1.5 * pitch) {
    const [x, half] = [from.x + BOX_WIDTH / 2, (Math.sign(end - start) * BOX_HEIGHT) / 2];
    return { from: { x, y: start + half }, to: { x, y: end - half }, corners: [] };
  }
  const isLeft = from.x === MARGIN;
  const edge = isLeft ? from.x : from.x + BOX_WIDTH;
  const x = isLeft ? edge - MARGIN : edge + MARGIN;
  const corners = [start, end].map((y) => ({ x, y }));
  return { from: { x: edge, y: start }, to: { x: edge, y: end }, corners };
}
