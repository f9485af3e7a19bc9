import type { Side } from './board.ts';

export const columnId = (side: Side): string => `${side}-column`;
export const filterId = (side: Side): string => `${side}-filter`;

export function focusColumn(side: Side): void {
  document.getElementById(columnId(side))?.focus({ preventScroll: true });
}

export function focusFilter(side: Side): void {
  document.getElementById(filterId(side))?.focus();
}
