import type { Board, Box, Side } from './board.ts';
import type { CanvasState } from './canvas-state.ts';

const SHOWS: Readonly<Record<CanvasState['show'], (box: Box) => boolean>> = {
  all: (box) => !box.isHidden,
  mapped: (box) => !box.isHidden && box.isMapped,
  unmapped: (box) => !box.isHidden && !box.isMapped,
  hidden: () => true,
};

/** Leaves out boxes. A filter is a list of terms with commas between, of which one must occur. */
export function filterBoard(board: Board, view: Pick<CanvasState, 'filters' | 'show'>): Board {
  function shownOn(side: Side): Box[] {
    const terms = view.filters[side]
      .split(',')
      .map((term) => term.trim().toLowerCase())
      .filter(Boolean);
    const matches = ({ name }: Box): boolean =>
      terms.length === 0 || terms.some((term) => name.toLowerCase().includes(term));
    return board.boxes[side].filter((box) => SHOWS[view.show](box) && matches(box));
  }
  return { ...board, boxes: { source: shownOn('source'), target: shownOn('target') } };
}
