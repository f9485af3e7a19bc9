import { union, xor } from 'es-toolkit/array';
import {
  type Arrow,
  type Board,
  type BoxPlace,
  drawnArrows,
  rowsByName,
  SIDES,
  type Side,
} from './board.ts';

export interface Selection {
  readonly source: readonly string[];
  readonly target: readonly string[];
  readonly arrows: readonly string[];
  /** The box that was selected last, from which the keys move on. */
  readonly cursor?: BoxPlace;
}

export const NOTHING: Selection = { source: [], target: [], arrows: [] };

export function onlyBox(box: BoxPlace): Selection {
  return { ...NOTHING, [box.side]: [box.name], cursor: box };
}

export function onlyArrows(ids: readonly string[]): Selection {
  return { ...NOTHING, arrows: ids };
}

/** The selected arrow, where nothing else is selected. */
export function onlyArrow(selection: Selection, board: Board): Arrow | undefined {
  const [id] = selection.arrows;
  return sizeOf(selection) === 1 ? board.arrows.find((arrow) => arrow.id === id) : undefined;
}

/** From a box to its first arrow, and from an arrow to the next one down the canvas. */
export function nextArrow(selection: Selection, board: Board): Selection {
  const rows = { source: rowsByName(board, 'source'), target: rowsByName(board, 'target') };
  const gap = (a: Arrow, b: Arrow, side: Side): number =>
    (rows[side].get(a[side]) ?? 0) - (rows[side].get(b[side]) ?? 0);
  const arrows = board.arrows
    .filter((arrow) => SIDES.every((side) => rows[side].has(arrow[side])))
    .sort((a, b) => gap(a, b, 'source') || gap(a, b, 'target'));

  const [first] = arrowsInFocus(selection, arrows);
  const index = first ? arrows.indexOf(first) + Number(selection.arrows.includes(first.id)) : 0;
  const next = arrows[index % arrows.length];
  return next ? onlyArrows([next.id]) : selection;
}

export function sizeOf({ source, target, arrows }: Selection): number {
  return source.length + target.length + arrows.length;
}

export function toggleBox(selection: Selection, box: BoxPlace): Selection {
  return { ...selection, [box.side]: xor(selection[box.side], [box.name]), cursor: box };
}

export function toggleArrow(selection: Selection, id: string): Selection {
  return { ...selection, arrows: xor(selection.arrows, [id]) };
}

/** Adds every box from the cursor to this one; across the sides, this one alone. */
export function extendToBox(selection: Selection, box: BoxPlace, board: Board): Selection {
  const names = board.boxes[box.side].map(({ name }) => name);
  const to = names.indexOf(box.name);
  const cursorAt = selection.cursor?.side === box.side ? names.indexOf(selection.cursor.name) : -1;
  const from = cursorAt < 0 ? to : cursorAt;
  const range = names.slice(Math.min(from, to), Math.max(from, to) + 1);
  return {
    ...selection,
    [box.side]: union(selection[box.side], range),
    cursor: box,
  };
}

/** The selected arrows, and those of the selected boxes: between them, if both sides have some. */
export function arrowsInFocus(selection: Selection, arrows: readonly Arrow[]): Arrow[] {
  const ids = new Set(selection.arrows);
  const chosen = { source: new Set(selection.source), target: new Set(selection.target) };
  const sides = SIDES.filter((side) => chosen[side].size > 0);
  const joinsChosen = (arrow: Arrow): boolean =>
    sides.length > 0 && sides.every((side) => chosen[side].has(arrow[side]));
  return arrows.filter((arrow) => ids.has(arrow.id) || joinsChosen(arrow));
}

/** The boxes of one column of which at least one should be in view after this selection. */
export function boxesToReveal(selection: Selection, side: Side, board: Board): string[] {
  if (selection.cursor?.side === side) return [selection.cursor.name];
  // While several things are being gathered, the other column must stay where the user put it.
  if (sizeOf(selection) > 1) return [];
  const arrows = selection.arrows.length > 0 ? drawnArrows(board) : board.arrows;
  return arrowsInFocus(selection, arrows).map((arrow) => arrow[side]);
}
