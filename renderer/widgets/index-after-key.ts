import { clamp } from 'es-toolkit/math';

const PAGE = 12;

const STEPS: Readonly<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -PAGE,
  PageDown: PAGE,
  Home: -Infinity,
  End: Infinity,
};

/** Where a key moves the cursor of a list, or nothing for a key that does not move it. */
export function indexAfterKey(key: string, index: number, count: number): number | undefined {
  const step = STEPS[key];
  return step && clamp(index + step, 0, count - 1);
}
