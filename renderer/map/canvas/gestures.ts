import type { KeyboardEvent, MouseEvent } from 'react';
import { indexAfterKey } from '../../widgets/index-after-key.ts';
import {
  type Arrow,
  type Board,
  type BoardEdits,
  type BoxPlace,
  type Ends,
  endsFrom,
  type Side,
} from './board.ts';
import { select, useCanvas } from './canvas-state.ts';
import {
  extendToBox,
  onlyArrow,
  onlyArrows,
  onlyBox,
  type Selection,
  toggleArrow,
  toggleBox,
} from './selection.ts';

export function linkAndSelect(edits: BoardEdits, pairs: readonly Ends[]): void {
  select(onlyArrows(edits.link(pairs)));
}

/** An end that is not given stays where it is. */
export function moveAndSelect(edits: BoardEdits, arrow: Arrow, ends: Partial<Ends>): void {
  const { source = arrow.source, target = arrow.target } = ends;
  select(onlyArrows([edits.moveEnd(arrow, { source, target })]));
}

export function clickBox(event: MouseEvent, box: BoxPlace, board: Board, edits: BoardEdits): void {
  const { selection, linkingFrom } = useCanvas.getState();
  const isOnPort = event.target instanceof Element && event.target.hasAttribute('data-port');

  if (linkingFrom && linkingFrom.side !== box.side) {
    linkAndSelect(edits, [endsFrom(linkingFrom, box.name)]);
  } else if (isOnPort) useCanvas.setState({ linkingFrom: box });
  else if (event.shiftKey) select(extendToBox(selection, box, board));
  else if (event.ctrlKey || event.metaKey) select(toggleBox(selection, box));
  else select(onlyBox(box));
}

export function clickArrow(event: MouseEvent, arrow: Arrow): void {
  const { selection } = useCanvas.getState();
  const isAdding = event.ctrlKey || event.metaKey || event.shiftKey;
  select(isAdding ? toggleArrow(selection, arrow.id) : onlyArrows([arrow.id]));
}

/** The row from which the keys move in a column: of a selected box or arrow, or else -1. */
export function cursorRow(board: Board, side: Side, selection: Selection): number {
  const { cursor } = selection;
  const box = cursor?.side === side ? cursor.name : selection[side].at(-1);
  const name = box ?? onlyArrow(selection, board)?.[side];
  return board.boxes[side].findIndex((each) => each.name === name);
}

/** Moves the selection, with Shift extends it, and with Alt moves the box itself. */
export function pressInColumn(
  event: KeyboardEvent,
  side: Side,
  board: Board,
  edits: BoardEdits,
): void {
  const { selection } = useCanvas.getState();
  const boxes = board.boxes[side];
  const row = cursorRow(board, side, selection);
  const current = boxes[row];
  const next = boxes[indexAfterKey(event.key, row, boxes.length) ?? -1];
  if (!next) return;

  event.preventDefault();
  if (event.altKey && current) {
    edits.reorder({ side, name: current.name }, next.name);
    select(onlyBox({ side, name: current.name }));
  } else if (event.shiftKey) select(extendToBox(selection, { side, name: next.name }, board));
  else select(onlyBox({ side, name: next.name }));
}
