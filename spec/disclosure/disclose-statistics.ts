import type { FieldProfile, HistogramBin, Statistic } from '../profile/scan-report.ts';
import type { FieldContent, MeasuredBin, Point } from './measurement.ts';
import { boundScale, type Scale } from './scale.ts';

/** Statistics are values too: each is one that `threshold` people have, or a bound that they reach. */
export function discloseStatistics(
  { type, distribution }: FieldContent,
  threshold: number,
  round: (count: number) => number,
): Pick<FieldProfile, 'statistics' | 'histogram'> {
  if (!distribution || distribution.people < threshold) return {};
  const { low, high, min, max, quartiles, all, listed, unlistedPeople } = distribution;
  const scale = boundScale(type, distribution);
  const exact = (value: number): Statistic => ({ value: scale.show(value) });
  const atMost = ({ value, people }: Point): Statistic =>
    people >= threshold
      ? exact(value)
      : { ...exact(scale.above(Math.max(low, value))), bound: '<=' };
  const atLeast = ({ value, people }: Point): Statistic =>
    people >= threshold
      ? exact(value)
      : { ...exact(scale.below(Math.min(high, value))), bound: '>=' };
  // A bound from above must not lie among the highest few, nor one from below among the lowest.
  const quartile = (point: Point): Statistic => (point.value > high ? atLeast : atMost)(point);

  // With the listed values known, the mean of all would give away what a few people hold.
  const moments = unlistedPeople >= threshold ? all : listed;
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
      count: members.reduce((sum, { count }) => sum + count, 0),
    };
  });
}
