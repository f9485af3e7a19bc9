import { DAY_MS, roundStep } from './axis.ts';
import type { FieldProfile, HistogramBin, Statistic } from './scan-report.ts';

const MOST_BINS = 24;
const FEWEST_VALUES = 8;

const ORDERED_TYPE = /int|real|float|double|dec|num|money|date|timestamp/i;
const NUMBER = /^-?\d+(\.\d+)?$/;
const ISO_DATE = /^\d{4}-\d\d-\d\d/;

/** Where a number or an ISO date lies on its axis. Dates count in days. */
export function positionOf(value: Statistic['value']): number {
  return typeof value === 'number' ? value : Date.parse(value.slice(0, 10)) / DAY_MS;
}

/** For a report that has no histograms. It knows only the listed values, which may be few. */
export function histogramOfListed({ type, values }: FieldProfile): HistogramBin[] | undefined {
  const filled = values.filter(({ value }) => value.trim() !== '');
  const areAll = (pattern: RegExp): boolean =>
    filled.every(({ value }) => pattern.test(value.trim()));
  if (!ORDERED_TYPE.test(type) || filled.length < FEWEST_VALUES) return undefined;
  const isDate = areAll(ISO_DATE);
  if (!isDate && !areAll(NUMBER)) return undefined;

  const points = filled
    .map(({ value, count }) => ({ at: positionOf(isDate ? value.trim() : Number(value)), count }))
    .filter(({ at }) => Number.isFinite(at))
    .sort((a, b) => a.at - b.at);
  const low = points[0]?.at ?? 0;
  const high = points.at(-1)?.at ?? 0;
  if (low === high) return undefined;

  const isWhole = points.every(({ at }) => Number.isInteger(at));
  const step = Math.max(isWhole ? 1 : 0, roundStep((high - low) / MOST_BINS));
  // Rounding first keeps 0.3 out of the bin below it.
  const binOf = (at: number): number => Math.floor(Number((at / step).toPrecision(14)));
  const counts = new Map<number, number>();
  for (const { at, count } of points) counts.set(binOf(at), (counts.get(binOf(at)) ?? 0) + count);

  const edge = (bin: number): Statistic['value'] =>
    isDate
      ? new Date(bin * step * DAY_MS).toISOString().slice(0, 10)
      : Number((bin * step).toPrecision(14));
  return Array.from({ length: binOf(high) - binOf(low) + 1 }, (_, index) => {
    const bin = binOf(low) + index;
    return { from: edge(bin), to: edge(bin + 1), count: counts.get(bin) ?? 0 };
  });
}
