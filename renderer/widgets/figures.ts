const whole = new Intl.NumberFormat('en');
const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const percent = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 1 });

const UNKNOWN = '–';

export function formatCount(count: number | undefined): string {
  return count === undefined ? UNKNOWN : whole.format(count);
}

/** For narrow places: `12.3K`. */
export function formatRoughly(count: number): string {
  return count < 10_000 ? whole.format(count) : compact.format(count);
}

/** Keeps "none" and "all" for exactly that: one empty value in a million still breaks a load. */
export function formatShare(fraction: number | undefined): string {
  if (fraction === undefined) return UNKNOWN;
  if (fraction > 0 && fraction < 0.001) return '<0.1%';
  if (fraction < 1 && fraction > 0.999) return '>99.9%';
  return percent.format(fraction);
}

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatTime(milliseconds: number): string {
  return moment.format(milliseconds);
}
