import { sumBy } from 'es-toolkit/math';
import type { FieldProfile, HistogramBin, Statistic } from '../profile/scan-report.ts';
import type { FieldContent, MeasuredBin, Point } from './measurement.ts';
import { boundScale, type Scale } from './scale.ts';

const MOST_OF_VARIANCE = 0.8;

/** Statistics are values too: each is one that `threshold` people have, or a bound that they reach. */
export function discloseStatistics(
  { type, distribution }: FieldContent,
  threshold: number,
  round: (count: number) => number,
): Pick<FieldProfile, 'statistics' | 'histogram'> {
  if (!distribution || distribution.people < threshold) return {};
  const { low, high, min, max, quartiles, all, listed, unlistedPeople } = distribution;
  const rows = sumBy(distribution.bins, ({ count }) => count);
  const scale = boundScale(type, distribution);
  const isHeld = ({ people }: Point): boolean => people >= threshold;
  const exact = (value: number): Statistic => ({ value: scale.show(value) });
  // Enough people hold these, so they reach them too.
  const held = [min, ...quartiles, max].filter(isHeld).map(({ value }) => value);
  const atMost = (point: Point): Statistic => {
    if (isHeld(point)) return exact(point.value);
    const reach = Math.max(low, point.value);
    const bound = Math.min(scale.above(reach), ...held.filter((value) => value >= reach));
    return { ...exact(bound), bound: '<=' };
  };
  const atLeast = (point: Point): Statistic => {
    if (isHeld(point)) return exact(point.value);
    const reach = Math.min(high, point.value);
    const bound = Math.max(scale.below(reach), ...held.filter((value) => value <= reach));
    return { ...exact(bound), bound: '>=' };
  };
  // A bound from above must not lie among the highest few, nor one from below among the lowest.
  const quartile = (point: Point): Statistic => (point.value > high ? atLeast : atMost)(point);

  // With the listed values known, the mean of all would give away what a few people hold.
  // The same goes for a rare extreme that makes up nearly all of the variance, or most of the rows.
  const isGivenAway = (extreme: Point): boolean =>
    !isHeld(extreme) &&
    extreme.rows * (extreme.value - all.mean) ** 2 > MOST_OF_VARIANCE * rows * all.deviation ** 2;
  const isMostlyOneValue = !isHeld(quartiles[1]) && quartiles[1].rows > rows / 2;
  const whole = isGivenAway(min) || isGivenAway(max) || isMostlyOneValue ? undefined : all;
  const moments = unlistedPeople >= threshold ? whole : listed;
  return {
    statistics: {
      mean: moments && exact(moments.mean),
      deviation: moments && { value: moments.deviation },
      min: atMost(min),
      q1: quartile(quartiles[0]),
      median: quartile(quartiles[1]),
      q3: quartile(quartiles[2]),
      max: atLeast(max),
    },
    histogram: histogram(distribution.bins, threshold, scale)?.map((bin) => ({
      ...bin,
      count: round(bin.count),
    })),
  };
}

/** A bin of too few people joins its neighbour. Left out, its count would follow by subtraction. */
function histogram(
  bins: readonly MeasuredBin[],
  threshold: number,
  scale: Scale,
): HistogramBin[] | undefined {
  const starts = bins.flatMap(({ people }, index) => (people >= threshold ? [index] : []));
  if (starts.length < 2) return undefined;
  return starts.map((start, index) => {
    const end = starts[index + 1];
    const members = bins.slice(index === 0 ? 0 : start, end);
    const edge = (at?: number): Statistic['value'] | undefined =>
      at === undefined ? undefined : scale.show(bins[at]?.from ?? 0);
    return {
      from: index === 0 ? undefined : edge(start),
      to: edge(end),
      count: sumBy(members, ({ count }) => count),
    };
  });
}
