import { escapeMarkup } from '../../markup-text.ts';
import type { DiagramArrow, DiagramBlock, DiagramBox, Point } from '../document-model.ts';
import { COLOURS } from './colours.ts';

const MARGIN = 6;
const HEAD = 6;
const PIXELS_PER_POINT = 4 / 3;

/** It has no background, and reads on a light page and on a dark one. */
export function diagramSvg({ boxes, arrows, description, width, height }: DiagramBlock): string {
  const [across, down] = [width + 2 * MARGIN, Math.ceil(height) + 2 * MARGIN];
  const heads = new Set(arrows.map(head));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}"`,
    ` viewBox="-${MARGIN} -${MARGIN} ${across} ${down}" role="img" text-anchor="middle"`,
    ' font-family="Calibri, Carlito, Helvetica, Arial, sans-serif">',
    `<title>${escapeMarkup(description)}</title>`,
    `<path fill="none" stroke="#${COLOURS.arrow}" d="${arrows.map(curve).join('')}"/>`,
    `<path fill="#${COLOURS.arrow}" d="${[...heads].join('')}"/>\n`,
    ...boxes.map(boxSvg),
    '</svg>\n',
  ].join('');
}

function head({ from, to, corners }: DiagramArrow): string {
  if (!corners) return `M${to.x} ${round(to.y)}l-${HEAD} -${HEAD / 2}v${HEAD}z`;
  const last = corners.at(-1) ?? from;
  const scale = HEAD / Math.hypot(last.x - to.x, last.y - to.y);
  const [x, y] = [(last.x - to.x) * scale, (last.y - to.y) * scale];
  return `M${point(to)}l${point({ x: x - y / 2, y: y + x / 2 })}l${point({ x: y, y: -x })}z`;
}

function point({ x, y }: Point): string {
  return `${round(x)} ${round(y)}`;
}

function curve({ from, to, corners }: DiagramArrow): string {
  if (corners) return `M${[from, ...corners, to].map(point).join('L')}`;
  const [start, end, bend] = [round(from.y), round(to.y), (to.x - from.x) / 4];
  return `M${from.x} ${start}C${from.x + bend} ${start} ${to.x - bend} ${end} ${to.x - HEAD} ${end}`;
}

function boxSvg({ x, y, width, height, side, label, fontSize }: DiagramBox): string {
  const { fill, line } = COLOURS[side];
  const size = fontSize * PIXELS_PER_POINT;
  return (
    `<rect x="${x}" y="${round(y)}" width="${width}" height="${round(height)}" rx="3"` +
    ` fill="#${fill}" stroke="#${line}"/>` +
    `<text x="${x + width / 2}" y="${round(y + height / 2 + size / 3)}" font-size="${round(size)}"` +
    ` fill="#${COLOURS.ink}">${escapeMarkup(label)}</text>\n`
  );
}

function round(number: number): number {
  return Math.round(number * 10) / 10;
}
