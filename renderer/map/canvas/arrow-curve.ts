import type { XYPosition } from '@xyflow/react';
import { minBy } from 'es-toolkit/array';
import { clamp } from 'es-toolkit/math';
import { isSuggested } from './board.ts';
import type { ArrowEdge, CanvasNode } from './flow-elements.ts';
import { BOX_HEIGHT } from './geometry.ts';

export const HEAD_LENGTH = 7;
const PORT_RADIUS = 4;
const LANE_HEIGHT = 26;
const PIECES = 32;
/** Where a suggestion runs beside an arrow of the spec, a click means the latter. */
const SUGGESTION_YIELDS = 5;

type Curve = readonly [XYPosition, XYPosition, XYPosition, XYPosition];

/** The cubic Bézier curve of an arrow's shaft, from one port to the base of its head. */
export function curveBetween(from: XYPosition, port: XYPosition, lane: number): Curve {
  const to = { x: port.x - PORT_RADIUS - HEAD_LENGTH, y: port.y };
  const x = (from.x + to.x) / 2;
  const sag = lane * LANE_HEIGHT;
  return [from, { x, y: from.y + sag }, { x, y: to.y + sag }, to];
}

/** Arrows are easy to hit because their areas are wide. Where those overlap, the nearest is meant. */
export function nearestEdge(
  point: XYPosition,
  nodes: readonly CanvasNode[],
  edges: readonly ArrowEdge[],
): ArrowEdge | undefined {
  const ports = new Map(
    nodes.map(({ id, position: { x, y }, width = 0, data }) => [
      id,
      { x: data.side === 'source' ? x + width : x, y: y + BOX_HEIGHT / 2 },
    ]),
  );
  return minBy(edges, ({ source, target, data }) => {
    const from = ports.get(source);
    const to = ports.get(target);
    if (!from || !to || !data) return Number.POSITIVE_INFINITY;
    const yields = isSuggested(data.arrow) ? SUGGESTION_YIELDS : 0;
    return yields + distanceToCurve(point, curveBetween(from, to, data.lane));
  });
}

function distanceToCurve(point: XYPosition, curve: Curve): number {
  let least = Number.POSITIVE_INFINITY;
  for (let piece = 0; piece < PIECES; piece++) {
    const from = pointOn(curve, piece / PIECES);
    const to = pointOn(curve, (piece + 1) / PIECES);
    least = Math.min(least, distanceToLine(point, from, to));
  }
  return least;
}

function pointOn([a, b, c, d]: Curve, t: number): XYPosition {
  const s = 1 - t;
  const along = (axis: 'x' | 'y'): number =>
    s ** 3 * a[axis] + 3 * s * s * t * b[axis] + 3 * s * t * t * c[axis] + t ** 3 * d[axis];
  return { x: along('x'), y: along('y') };
}

function distanceToLine({ x, y }: XYPosition, from: XYPosition, to: XYPosition): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy);
  const within = clamp(share, 0, 1);
  return Math.hypot(x - from.x - within * dx, y - from.y - within * dy);
}
