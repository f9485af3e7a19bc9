import type {
  Distribution,
  MeasuredBin,
  Moments,
  Point,
} from '../../../spec/disclosure/measurement.ts';
import { binEdges } from '../../../spec/disclosure/scale.ts';
import { groupsByKey } from '../../../spec/group-by.ts';
import { type Batch, numbersIn, type Part, type Row } from '../batch.ts';
import {
  type Bin,
  binsSql,
  type Figures,
  numbersSql,
  type PlaceInBin,
  stepsSql,
  summarySql,
} from './distribution-sql.ts';

/** Of the way through the sorted numbers. */
const SHARES = { min: 0, q1: 0.25, median: 0.5, q3: 0.75, max: 1 };
const MOST_BINS = 24;
const BEYOND_ALL = 1e300;

export async function findDistributions(
  batch: Batch,
  figures: ReadonlyMap<number, Figures>,
): Promise<Map<number, Distribution>> {
  const parts = await batch.inParts([...figures.keys()], (part) =>
    part.keeping(numbersSql(part, figures), (query) =>
      describeNumbers({ ...part, query }, figures, batch.threshold),
    ),
  );
  return new Map(parts.flat());
}

/** The bins come before the quartiles, so that only the bins that hold one are sorted. */
async function describeNumbers(
  part: Part,
  figures: ReadonlyMap<number, Figures>,
  threshold: number,
): Promise<[number, Distribution][]> {
  const summaries = await part.query(summarySql(part, threshold));
  if (summaries.length === 0) return [];
  const byItsField = async (sql: string): Promise<Map<number, Row[]>> =>
    groupsByKey(await part.query(sql), ({ field }) => Number(field));

  const planned = summaries.flatMap((summary) => planBins(summary, figures, threshold));
  const bins = await byItsField(binsSql(part, figures, planned, threshold));
  for (const own of bins.values()) own.sort((a, b) => Number(a.low) - Number(b.low));
  const toSort = summaries.flatMap((it) => binsWithPlaces(it, bins.get(Number(it.field)) ?? []));
  const steps = await byItsField(stepsSql(part, toSort, threshold));

  return summaries.map((summary) => {
    const field = Number(summary.field);
    return [field, distributionOf(summary, bins.get(field) ?? [], steps.get(field) ?? [])];
  });
}

function distributionOf(summary: Row, bins: readonly Row[], steps: readonly Row[]): Distribution {
  const at = (share: number): Point => pointAt(steps, positionOf(share, Number(summary.n)));
  return {
    ...rangeOf(summary),
    people: Number(summary.people),
    unlistedPeople: Number(summary.unlisted_people),
    min: at(SHARES.min),
    max: at(SHARES.max),
    quartiles: [at(SHARES.q1), at(SHARES.median), at(SHARES.q3)],
    all: moments(summary.mean, summary.deviation),
    listed: Number(summary.listed_n)
      ? moments(summary.listed_mean, summary.listed_deviation)
      : undefined,
    bins: bins.map(
      (bin): MeasuredBin => ({
        from: Number(bin.low),
        count: Number(bin.n),
        people: Number(bin.people),
      }),
    ),
  };
}

function rangeOf(summary: Row): Pick<Distribution, 'low' | 'high' | 'isWhole'> {
  return { ...numbersIn(summary, 'low', 'high'), isWhole: Number(summary.fractions) === 0 };
}

function planBins(summary: Row, figures: ReadonlyMap<number, Figures>, threshold: number): Bin[] {
  const { field, people } = numbersIn(summary, 'field', 'people');
  const count = Math.max(2, Math.min(MOST_BINS, Math.floor(people / threshold / 2)));
  const edges = binEdges(figures.get(field)?.type ?? '', rangeOf(summary), count);
  return [-BEYOND_ALL, ...edges].map((from, at) => ({ field, from, to: edges[at] ?? BEYOND_ALL }));
}

/** From 1. It may lie between two places. */
function positionOf(share: number, rows: number): number {
  return Math.min(Math.max(share * (rows + 1), 1), rows);
}

function binsWithPlaces(summary: Row, bins: readonly Row[]): PlaceInBin[] {
  const wanted = Object.values(SHARES)
    .map((share) => positionOf(share, Number(summary.n)))
    .flatMap((position) => [Math.floor(position), Math.ceil(position)]);
  let upto = 0;
  return bins.flatMap((bin) => {
    const { field, low, high, n } = numbersIn(bin, 'field', 'low', 'high', 'n');
    const below = upto;
    upto += n;
    const places = [...new Set(wanted.filter((place) => place > below && place <= upto))];
    return places.length > 0 ? { field, from: low, to: high, below, places } : [];
  });
}

function pointAt(steps: readonly Row[], position: number): Point {
  const stepAt = (place: number): Point => {
    const step = steps.find(
      ({ n, upto }) => Number(upto) - Number(n) < place && place <= Number(upto),
    );
    return { value: Number(step?.low), rows: Number(step?.n), people: Number(step?.people) };
  };
  const [lower, upper] = [stepAt(Math.floor(position)), stepAt(Math.ceil(position))];
  return {
    value: lower.value + (position % 1) * (upper.value - lower.value),
    rows: Math.min(lower.rows, upper.rows),
    people: Math.min(lower.people, upper.people),
  };
}

/** The last digits of a sum depend on the order in which threads happen to finish. */
function moments(mean: unknown, deviation: unknown): Moments {
  const steady = (value: unknown): number => Number(Number(value).toPrecision(10));
  return { mean: steady(mean), deviation: steady(deviation) };
}
