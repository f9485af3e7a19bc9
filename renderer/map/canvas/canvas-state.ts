import { create } from 'zustand';
import type { BoxPlace, Side } from './board.ts';
import { NOTHING, type Selection } from './selection.ts';

/** What the user is doing on the canvas. None of it is saved or undone. */
export interface CanvasState {
  readonly selection: Selection;
  readonly filters: Readonly<Record<Side, string>>;
  readonly show: 'all' | 'mapped' | 'unmapped' | 'hidden';
  /** The box whose port was clicked: the next click on the other side makes the arrow. */
  readonly linkingFrom: BoxPlace | undefined;
}

export const FRESH_CANVAS: CanvasState = {
  selection: NOTHING,
  filters: { source: '', target: '' },
  show: 'all',
  linkingFrom: undefined,
};

export const useCanvas = create<CanvasState>(() => FRESH_CANVAS);

export function select(selection: Selection): void {
  useCanvas.setState({ selection, linkingFrom: undefined });
}

export function currentSelection(): Selection {
  return useCanvas.getState().selection;
}

/** The id of the arrow that a click would select. */
export const useHoveredArrow = create<string | undefined>(() => undefined);
