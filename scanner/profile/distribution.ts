import { readDate, readNumber } from '../../engines/dialects/duckdb/read-text.ts';
import type {
  Distribution,
  MeasuredBin,
  Moments,
  Point,
} from '../../spec/disclosure/measurement.ts';
import { binEdges, isDate } from '../../spec/disclosure/scale.ts';
import { type Batch, byField, groupBy, type Part } from './batch.ts';
import type { FieldType } from './infer-type.ts';

interface Summary {
  readonly field: number;
  readonly rows: number;
  readonly isWhole: boolean;
  readonly mean: number;
  readonly deviation: number | null;
  readonly listedMean: number | null;
  readonly listedDeviation: number | null;
  readonly people: number;
  readonly unlistedPeople: number;
  readonly low: number;
  readonly high: number;
}

/** A value, and the positions from 1 that it takes when the rows are sorted. */
interface Step extends Point {
  readonly field: number;
  readonly first: number;
  readonly last: number;
}

const QUARTILES = [0.25, 0.5, 0.75] as const;
const MOST_BINS = 24;
const TRIMMED = `case when value >= '!' and value[-1] >= '!' then value
  else regexp_replace(value, '^\\s+|\\s+$', '', 'g') end`;

/** It needs the table `listed`, of the values that the report will list. */
export async function findDistributions(
  batch: Batch,
  types: ReadonlyMap<number, FieldType>,
): Promise<Map<number, Distribution>> {
  const parts = await batch.inParts([...types.keys()], async (part) => {
    const x = byField(part.fields, types, numberOf);
    // No edge of a bin lies within a day, so a day's timestamps find their bin together.
    const isDay = byField(part.fields, types, ({ type }) => String(isDate(type)));
    await part.db.run(`create or replace temporary table numbers as
      select field, x, case when ${isDay} then floor(x) else x end as spot, person, is_listed
      from (
        select field, person, is_listed, ${x} as x from (
          select field, person, ${TRIMMED} as text, listed.value is not null as is_listed
          from ${part.cells} left join listed using (field, value) where value is not null))`);
    await part.db.run('delete from numbers where x is null');
    const found = await describeNumbers(part, types, batch.threshold);
    await part.db.run('drop table numbers');
    return found;
  });
  return new Map(parts.flat());
}

function numberOf({ type, format }: FieldType): string {
  return isDate(type)
    ? `epoch(${readDate('text', format ?? '')}) / 86400`
    : readNumber('text', format);
}

async function describeNumbers(
  { db }: Part,
  types: ReadonlyMap<number, FieldType>,
  threshold: number,
): Promise<[number, Distribution][]> {
  const summaries = await db.query<Summary>(summarySql(threshold));
  if (summaries.length === 0) return [];
  const steps = groupBy(await db.query<Step>(stepsSql()), ({ field }) => field);

  const edges = summaries.map((summary) => {
    const count = Math.min(MOST_BINS, Math.floor(summary.people / threshold / 2));
    const inner = binEdges(types.get(summary.field)?.type ?? '', summary, Math.max(2, count));
    return `(${summary.field}, [${[-Number.MAX_VALUE, ...inner].join(', ')}]::double[])`;
  });
  const bins = groupBy(
    await db.query<MeasuredBin & { field: number }>(binsSql(edges)),
    ({ field }) => field,
  );

  return summaries.map((summary) => {
    const { field, rows, people, isWhole, low, high, unlistedPeople } = summary;
    const at = (share: number): Point => pointAt(steps.get(field) ?? [], share * (rows + 1), rows);
    const distribution: Distribution = {
      ...{ people, isWhole, low, high, unlistedPeople },
      min: at(0),
      max: at(1),
      quartiles: [at(QUARTILES[0]), at(QUARTILES[1]), at(QUARTILES[2])],
      all: moments(summary.mean, summary.deviation),
      listed:
        summary.listedMean === null
          ? undefined
          : moments(summary.listedMean, summary.listedDeviation),
      bins: bins.get(field) ?? [],
    };
    return [field, distribution];
  });
}

function summarySql(threshold: number): string {
  return `
    with persons as (
      select field, min(x) as lowest, max(x) as highest, bool_or(not is_listed) as has_unlisted
      from numbers where person is not null group by field, person
    ), reach as (
      select field, count(*) as people, count(*) filter (has_unlisted) as "unlistedPeople",
        list_max(min(lowest, ${threshold})) as low, list_min(max(highest, ${threshold})) as high
      from persons group by field having count(*) >= ${threshold}
    ), moments as (
      select field, count(*) as rows, bool_and(x = floor(x)) as "isWhole",
        favg(x) as mean, stddev_samp(x) as deviation,
        favg(x) filter (is_listed) as "listedMean",
        stddev_samp(x) filter (is_listed) as "listedDeviation"
      from numbers group by field
    )
    from reach join moments using (field)`;
}

/** The extremes, and the values on either side of each quartile. */
function stepsSql(): string {
  const touches = (share: number): string =>
    `first <= ceil(${share} * (rows + 1)) and last >= floor(${share} * (rows + 1))`;
  return `
    with steps as (
      select field, x, sum(n) over (partition by field) as rows,
        sum(n) over (partition by field order by x) as last, last - n + 1 as first
      from (select field, x, count(*) as n from numbers group by field, x)
    )
    select field, x as value, first, last, count(distinct person) as people
    from numbers
    join (from steps where first = 1 or last = rows or ${QUARTILES.map(touches).join(' or ')})
      using (field, x)
    group by all`;
}

function binsSql(edges: readonly string[]): string {
  return `
    with bins as (
      select field, unnest(edges) as edge from (values ${edges.join(', ')}) as given (field, edges)
    ), placed as (
      select spots.*, edge from (select distinct field, spot from numbers) as spots
      asof join bins on spots.field = bins.field and spot >= edge
    )
    select field, edge as "from", count(*) as count, count(distinct person) as people
    from numbers join placed using (field, spot)
    group by all order by edge`;
}

function pointAt(steps: readonly Step[], position: number, rows: number): Point {
  const within = Math.min(Math.max(position, 1), rows);
  const stepAt = (at: number): Point =>
    steps.find(({ first, last }) => first <= at && at <= last) ?? { value: Number.NaN, people: 0 };
  const [lower, upper] = [stepAt(Math.floor(within)), stepAt(Math.ceil(within))];
  return {
    value: lower.value + (within % 1) * (upper.value - lower.value),
    people: Math.min(lower.people, upper.people),
  };
}

/** The last digits of a sum depend on the order in which threads happen to finish. */
function moments(mean: number, deviation: number | null): Moments {
  const steady = (value: number): number => Number(value.toPrecision(11));
  return { mean: steady(mean), deviation: steady(deviation ?? 0) };
}
