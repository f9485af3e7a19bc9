/** Days since 1970, so that a later date is a sum. */
export type Day = number;

const DAY_MILLISECONDS = 86_400_000;

export function dayOf(isoDate: string): Day {
  return Date.parse(isoDate) / DAY_MILLISECONDS;
}

export function iso(day: Day): string {
  return new Date(day * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

export function dayFirst(day: Day): string {
  return iso(day).split('-').reverse().join('/');
}

export const FIRST_DAY = dayOf('2022-01-01');
export const LAST_DAY = dayOf('2024-12-31');
