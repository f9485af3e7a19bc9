import { dayOf, iso } from '../../calendar.ts';

/** As an OpenSRP server gives it, before it has a `serverVersion`. */
export type Entity = Record<string, unknown>;

export function numbered(kind: string, number: number): string {
  return `${kind}-${String(number).padStart(6, '0')}`;
}

/** A day of 2021, from 0. */
export function dateOf(number: number): string {
  return iso(dayOf('2021-01-01') + number);
}

export function timeOf(day: number): string {
  return `${dateOf(day)}T03:00:00.000+03:00`;
}
