import { type Edge, type Node, Position } from '@xyflow/react';
import {
  type Arrow,
  type Board,
  type Box,
  type BoxPlace,
  drawnArrows,
  isSuggested,
  rowsByName,
  SIDES,
  type Side,
} from './board.ts';
import { BOX_HEIGHT, columnsIn, type Frame, ROW_HEIGHT, rowsInView, topOfRow } from './geometry.ts';
import { arrowsInFocus, type Selection } from './selection.ts';

// React Flow is given only the rows in view, so a board of any size costs as much as a screenful.
// An arrow to a row out of view ends at an anchor just beyond the canvas's top or bottom.

export type BoxNode = Node<{ side: Side; box: Box; row: number; rowCount: number }, 'box'>;
type AnchorNode = Node<{ side: Side }, 'anchor'>;
export type CanvasNode = BoxNode | AnchorNode;

export type ArrowEdge = Edge<
  {
    arrow: Arrow;
    emphasis: 'plain' | 'forward' | 'leaving';
    /** Above 0 for each further arrow between the same two boxes. */
    lane: number;
  },
  'arrow'
>;

export const PORT_POSITIONS = { source: Position.Right, target: Position.Left } as const;

/** A box that is being dragged to another row. */
export interface Lifted extends BoxPlace {
  readonly top: number;
}

function nodeId({ side, name }: BoxPlace): string {
  return `${side}:${name}`;
}

export function placeOfNode(id: string): BoxPlace | undefined {
  const side = SIDES.find((each) => id.startsWith(`${each}:`));
  return side && { side, name: id.slice(side.length + 1) };
}

export function flowNodes(board: Board, frame: Frame, lifted?: Lifted): CanvasNode[] {
  const { boxWidth: width, left } = columnsIn(frame.width);
  const size = { width, height: BOX_HEIGHT };

  return SIDES.flatMap((side) => {
    // With its size and handle given, a node shows at once instead of after being measured.
    const at = (y: number): Omit<Node, 'id' | 'data' | 'type'> => ({
      ...size,
      measured: size,
      position: { x: left[side], y },
      handles: [{ ...size, x: 0, y: 0, type: side, position: PORT_POSITIONS[side] }],
    });
    const { first, end } = rowsInView(side, frame);
    const boxes = board.boxes[side];
    const nodes: CanvasNode[] = [
      { ...at(-2 * ROW_HEIGHT), id: `above-${side}`, type: 'anchor', data: { side } },
      { ...at(frame.height + ROW_HEIGHT), id: `below-${side}`, type: 'anchor', data: { side } },
    ];
    boxes.forEach((box, row) => {
      const isLifted = lifted?.side === side && lifted.name === box.name;
      if (!isLifted && (row < first || row >= end)) return;
      nodes.push({
        ...at(isLifted ? lifted.top : topOfRow(row, side, frame)),
        id: nodeId({ side, name: box.name }),
        type: 'box',
        data: { side, box, row, rowCount: boxes.length },
        dragHandle: '[data-grip]',
        zIndex: isLifted ? 4 : 2,
      });
    });
    return nodes;
  });
}

export function flowEdges(board: Board, frame: Frame, selection: Selection): ArrowEdge[] {
  const endOn = {
    source: endFinder(board, 'source', frame),
    target: endFinder(board, 'target', frame),
  };
  const arrows = drawnArrows(board);
  const inFocus = new Set(arrowsInFocus(selection, arrows));
  const selected = new Set(selection.arrows);
  const edges = new Map<string, ArrowEdge>();

  for (const arrow of arrows) {
    const source = endOn.source(arrow.source);
    const target = endOn.target(arrow.target);
    if (!source || !target || !(source.isInView || target.isInView)) continue;

    const isLeaving = !(source.isInView && target.isInView);
    const path = `${source.id}\n${target.id}\n`;
    let lane = 0;
    // Arrows that leave the view along one path are drawn once, as the one that is in focus.
    if (isLeaving && edges.has(path + lane) && !inFocus.has(arrow)) continue;
    while (!isLeaving && edges.has(path + lane)) lane++;

    const atRest = isLeaving ? 'leaving' : 'plain';
    const isSelected = selected.has(arrow.id);
    edges.set(path + lane, {
      id: arrow.id,
      type: 'arrow',
      source: source.id,
      target: target.id,
      data: { arrow, lane, emphasis: inFocus.has(arrow) ? 'forward' : atRest },
      selected: isSelected,
      // Many arrows share an end, so only a selected one can be picked up by it.
      reconnectable: isSelected && !isSuggested(arrow),
      zIndex: isSelected ? 3 : Number(inFocus.has(arrow)),
      ariaLabel: `${isSuggested(arrow) ? 'Suggested: ' : ''}${arrow.source} to ${arrow.target}`,
    });
  }
  return [...edges.values()];
}

type EndFinder = (name: string) => { id: string; isInView: boolean } | undefined;

function endFinder(board: Board, side: Side, frame: Frame): EndFinder {
  const rows = rowsByName(board, side);
  const { first, end } = rowsInView(side, frame);
  return (name) => {
    const row = rows.get(name);
    if (row === undefined) return undefined;
    if (row < first) return { id: `above-${side}`, isInView: false };
    if (row >= end) return { id: `below-${side}`, isInView: false };
    return { id: nodeId({ side, name }), isInView: true };
  };
}
