import type { Side } from './board.ts';

export const BOX_HEIGHT = 26;
export const ROW_HEIGHT = 30;
const PADDING = 6;

/** The canvas's size, and how far each column is scrolled. The two scroll on their own. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly scroll: Readonly<Record<Side, number>>;
}

export interface Columns {
  readonly boxWidth: number;
  readonly left: Readonly<Record<Side, number>>;
}

const WIDEST_BOX = 340;
const WIDEST_BOARD = 1160;
const LEAST_MARGIN = 20;

export function columnsIn(width: number): Columns {
  const margin = Math.max(LEAST_MARGIN, Math.round((width - WIDEST_BOARD) / 2));
  const boxWidth = Math.min(WIDEST_BOX, Math.round(width * 0.33));
  return { boxWidth, left: { source: margin, target: width - margin - boxWidth } };
}

export function columnHeight(boxCount: number): number {
  return boxCount * ROW_HEIGHT + 2 * PADDING;
}

/** From the top of the canvas. */
export function topOfRow(index: number, side: Side, frame: Frame): number {
  return PADDING + index * ROW_HEIGHT - frame.scroll[side];
}

export function rowAt(top: number, side: Side, frame: Frame): number {
  return Math.round((top + frame.scroll[side] - PADDING) / ROW_HEIGHT);
}

/** The rows of which any part is in view, from `first` up to but without `end`. */
export function rowsInView(side: Side, frame: Frame): { first: number; end: number } {
  const top = frame.scroll[side] - PADDING;
  return {
    first: Math.max(0, Math.floor(top / ROW_HEIGHT)),
    end: Math.ceil((top + frame.height) / ROW_HEIGHT),
  };
}

/** How far to scroll so that one of these rows is wholly in view. A far one comes to the middle. */
export function scrollToReveal(rows: readonly number[], side: Side, frame: Frame): number {
  const distances = rows.map((row) => {
    const top = topOfRow(row, side, frame);
    return Math.min(0, top - PADDING) + Math.max(0, top + ROW_HEIGHT - frame.height);
  });
  const [nearest = 0] = distances.sort((a, b) => Math.abs(a) - Math.abs(b));
  if (Math.abs(nearest) <= 2 * ROW_HEIGHT) return nearest;
  return nearest + (Math.sign(nearest) * frame.height) / 2;
}
