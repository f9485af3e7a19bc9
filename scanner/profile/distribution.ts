import type { Distribution, Moments, Point } from '../../spec/disclosure/measurement.ts';
import { binEdges } from '../../spec/disclosure/scale.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { type Batch, numbersIn, type Part, type Row } from './batch.ts';
import {
  type Bin,
  binsSql,
  type Figures,
  numbersSql,
  QUARTILES,
  stepsSql,
  summarySql,
} from './distribution-sql.ts';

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

async function describeNumbers(
  { query, dialect }: Part,
  figures: ReadonlyMap<number, Figures>,
  threshold: number,
): Promise<[number, Distribution][]> {
  const summaries = await query(summarySql(threshold));
  if (summaries.length === 0) return [];
  const byItsField = async (sql: string): Promise<Map<number, Row[]>> =>
    groupsByKey(await query(sql), ({ field }) => Number(field));
  const steps = await byItsField(stepsSql());
  const planned = summaries.flatMap((summary) => planBins(summary, figures, threshold));
  const bins = await byItsField(binsSql(dialect, planned));

  return summaries.map((summary) => {
    const { field, n, people } = numbersIn(summary, 'field', 'n', 'people');
    const at = (share: number): Point => pointAt(steps.get(field) ?? [], share * (n + 1), n);
    const distribution: Distribution = {
      ...rangeOf(summary),
      people,
      unlistedPeople: Number(summary.unlisted_people),
      min: at(0),
      max: at(1),
      quartiles: [at(QUARTILES[0]), at(QUARTILES[1]), at(QUARTILES[2])],
      all: moments(summary.mean, summary.deviation),
      listed: Number(summary.listed_n)
        ? moments(summary.listed_mean, summary.listed_deviation)
        : undefined,
      bins: (bins.get(field) ?? [])
        .map((bin) => ({ from: Number(bin.low), count: Number(bin.n), people: Number(bin.people) }))
        .sort((a, b) => a.from - b.from),
    };
    return [field, distribution];
  });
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

function pointAt(steps: readonly Row[], position: number, rows: number): Point {
  const within = Math.min(Math.max(position, 1), rows);
  const stepAt = (place: number): Point => {
    const step = steps.find(
      ({ n, upto }) => Number(upto) - Number(n) < place && place <= Number(upto),
    );
    return { value: Number(step?.x), rows: Number(step?.n), people: Number(step?.people) };
  };
  const [lower, upper] = [stepAt(Math.floor(within)), stepAt(Math.ceil(within))];
  return {
    value: lower.value + (within % 1) * (upper.value - lower.value),
    rows: Math.min(lower.rows, upper.rows),
    people: Math.min(lower.people, upper.people),
  };
}

/** The last digits of a sum depend on the order in which threads happen to finish. */
function moments(mean: unknown, deviation: unknown): Moments {
  const steady = (value: unknown): number => Number(Number(value).toPrecision(10));
  return { mean: steady(mean), deviation: steady(deviation) };
}
