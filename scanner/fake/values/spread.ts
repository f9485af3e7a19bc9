import type { FieldProfile, Statistic } from '../../../spec/profile/scan-report.ts';
import { weighted } from '../chance.ts';
import type { Model } from '../column.ts';

export type Range = readonly [low: number, high: number];

/** Draws numbers or moments that lie as the field's histogram or quartiles say, or else in `range`. */
export function drawSpread(
  { field, options, chances }: Model,
  positionOf: (value: Statistic['value']) => number,
  range: Range,
): (row: number) => number {
  const { edges, weights } = stretches(field, positionOf) ?? { edges: range, weights: [1] };
  const within = chances('within');
  if (options.isUniform || weights.length === 1) {
    const [low = 0, high = 0] = [edges[0], edges.at(-1)];
    return (row) => low + within(row) * (high - low);
  }
  const [pick, chance] = [weighted(weights), chances('stretch')];
  return (row) => {
    const at = pick(chance(row));
    const low = edges[at] ?? 0;
    return low + within(row) * ((edges[at + 1] ?? 0) - low);
  };
}

function stretches(
  { histogram, statistics: { min, q1, median, q3, max } = {} }: FieldProfile,
  positionOf: (value: Statistic['value']) => number,
): { edges: number[]; weights: number[] } | undefined {
  const inner = histogram
    ? histogram.slice(1).map(({ from }) => from)
    : [q1, median, q3].map((it) => it?.value);
  const edges = [min?.value, ...inner, max?.value].map((edge) =>
    edge === undefined ? Number.NaN : positionOf(edge),
  );
  if (!edges.every(Number.isFinite)) return undefined;
  // Bounds that stand in for rare figures can overtake each other.
  edges.sort((a, b) => a - b);
  return { edges, weights: histogram?.map(({ count }) => count) ?? [1, 1, 1, 1] };
}

export function rangeOf(positions: readonly number[]): Range {
  const sorted = Float64Array.from(positions).sort();
  return [sorted[0] ?? 0, sorted.at(-1) ?? 0];
}
