import { DAY_MS, roundStep } from '../profile/axis.ts';
import type { Statistic } from '../profile/scan-report.ts';
import type { Distribution } from './measurement.ts';

/** Round figures on a field's axis. Being round, they say nothing of any one person's value. */
export interface Scale {
  /** The nearest round figure that is strictly greater. */
  above(value: number): number;
  below(value: number): number;
  show(value: number): Statistic['value'];
}

type Range = Pick<Distribution, 'low' | 'high' | 'isWhole'>;

const MONTH_STEPS = [1, 3, 6, 12, 24, 60, 120, 240];

/** A scale for bounds, coarse enough that a bound does not give away the value behind it. */
export function boundScale(type: string, range: Range): Scale {
  if (isDate(type)) return monthScale(type, 1);
  const { low, high, isWhole } = range;
  const spread = Math.abs(high - low) || Math.abs(high) || 1;
  const stepAt = (value: number): number =>
    Math.max(isWhole ? 5 : 0, roundStep(Math.min(spread, Math.abs(value) || spread) / 20));
  return {
    above: (value) => numberScale(stepAt(value)).above(value),
    below: (value) => numberScale(stepAt(value)).below(value),
    show: (value) => value,
  };
}

/** The edges of about so many bins, all within the range that enough people reach. */
export function binEdges(type: string, { low, high, isWhole }: Range, bins: number): number[] {
  const width = (high - low) / bins;
  if (!(width > 0 && Number.isFinite(width))) return [];
  const scale = isDate(type)
    ? monthScale(type, MONTH_STEPS.find((months) => months * 30.5 >= width) ?? 1200)
    : numberScale(Math.max(Number(isWhole), roundStep(width)));
  const edges: number[] = [];
  let edge = scale.above(low);
  while (edge <= high && edges.length <= bins) {
    edges.push(edge);
    edge = scale.above(edge);
  }
  return [...new Set(edges)];
}

export function isDate(type: string): boolean {
  return type.startsWith('DATE');
}

function numberScale(step: number): Omit<Scale, 'show'> {
  // Twelve digits drop the dust of binary fractions, by which 0.3 / 0.1 is less than 3.
  const tidy = (value: number): number => Number(value.toPrecision(12));
  return {
    above: (value) => tidy((Math.floor(tidy(value / step)) + 1) * step),
    below: (value) => tidy((Math.ceil(tidy(value / step)) - 1) * step),
  };
}

function monthScale(type: string, step: number): Scale {
  const startOf = (steps: number): number =>
    new Date(0).setUTCFullYear(0, steps * step, 1) / DAY_MS;
  const stepsTo = (days: number): number => {
    const date = new Date(days * DAY_MS);
    return Math.floor((date.getUTCFullYear() * 12 + date.getUTCMonth()) / step);
  };
  return {
    above: (days) => startOf(stepsTo(days) + 1),
    below: (days) => startOf(stepsTo(Math.floor(days) - 1)),
    show: (days) => {
      const iso = new Date(Math.round((days * DAY_MS) / 1000) * 1000).toISOString();
      const [date = '', time = ''] = iso.split(/[T.]/);
      return type === 'DATE' || time === '00:00:00' ? date : `${date} ${time}`;
    },
  };
}
