import type { Side } from './board.ts';

export const columnId = (side: Side): string => `${side}-column`;
export const filterId = (side: Side): string => `${side}-filter`;

let lastSide: Side = 'source';

export function focusColumn(side: Side): void {
  lastSide = side;
  document.getElementById(columnId(side))?.focus({ preventScroll: true });
}

/** Returns to the column that had the focus last. */
export function focusCanvas(): void {
  focusColumn(lastSide);
}

/** The source's filter, or the target's when coming from there or from the target column. */
export function focusFilter(): void {
  const isForTarget = [filterId('source'), columnId('target')].includes(
    document.activeElement?.id ?? '',
  );
  document.getElementById(filterId(isForTarget ? 'target' : 'source'))?.focus();
}
