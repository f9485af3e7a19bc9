export const DAY_MS = 86_400_000;

/** The least of 1, 2, 5, 10, 20… or 0.5, 0.2… that is at least `width`. */
export function roundStep(width: number): number {
  const power = 10 ** Math.floor(Math.log10(width));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= width) ?? 10);
}
