export function listOf<Item>(length: number, itemAt: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => itemAt(index));
}

export function padded(number: number, width: number): string {
  return String(number).padStart(width, '0');
}

/** Every ISO date of the five years from 2019. */
export const DAYS = listOf(1826, (day) =>
  new Date(Date.UTC(2019, 0, 1 + day)).toISOString().slice(0, 10),
);

/** Every second of a day, as `hh:mm:ss`. */
export const TIMES = listOf(86_400, (second) =>
  new Date(second * 1000).toISOString().slice(11, 19),
);
