import { shareText, withCommas } from '../../spec/counted.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });

const UNKNOWN = '–';

export function formatCount(count: number | undefined): string {
  return count === undefined ? UNKNOWN : withCommas(count);
}

/** For narrow places: `12.3K`. */
export function formatRoughly(count: number): string {
  return count < 10_000 ? withCommas(count) : compact.format(count);
}

export function formatShare(fraction: number | undefined): string {
  return fraction === undefined ? UNKNOWN : shareText(fraction);
}

const moment = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function formatTime(milliseconds: number): string {
  return moment.format(milliseconds);
}
