import type { ProfileDialect } from '../../../engines/dialects/profile-dialect.ts';
import { isDate } from '../../../spec/disclosure/scale.ts';
import { KEPT, type Part } from '../batch.ts';
import { byField, perField } from '../field-sql.ts';
import { isBlankSql } from '../fits-sql.ts';
import type { FieldType } from '../types/infer-type.ts';

/** No double beyond this has a fraction, and Spark's `floor` gives only 64-bit integers. */
const ALWAYS_WHOLE = 2 ** 53;

/** A field of numbers or dates, and those of its values that the report will list. */
export interface Figures extends FieldType {
  readonly listed: readonly string[];
}

export interface Bin {
  readonly field: number;
  readonly from: number;
  readonly to: number;
}

/** A bin that holds a wanted place among the field's sorted numbers, which count from 1. */
export interface PlaceInBin extends Bin {
  /** How many of the numbers lie below the bin. */
  readonly below: number;
  readonly places: readonly number[];
}

const NUMBERS = `${KEPT} as numbers`;

/** Selects each cell's number `x`, its `person`, and whether its value `is_listed`, to be `KEPT`. */
export function numbersSql(
  { cells, fields, dialect }: Part,
  figures: ReadonlyMap<number, Figures>,
): string {
  const x = byField(fields, figures, ({ type, format }) =>
    isDate(type) ? dialect.days('plain', format ?? '') : dialect.number('plain', format),
  );
  const listed = fields.flatMap(
    (field) => figures.get(field)?.listed.map((it) => [field, it]) ?? [],
  );
  const filled = `
    select *, case when value >= '!' and right(value, 1) >= '!' then value
      else ${dialect.replaceAll('value', '^\\s+|\\s+$', '')} end as plain
    from ${cells} as cells where not ${isBlankSql(dialect)}`;
  return `
    with listed (listed_field, listed_value) as (${listSql(dialect, listed, { value: (text) => text })})
    select field, person, listed_value is not null as is_listed, ${x} as x
    from (${dialect.once(filled)}) as cells
    left join listed on listed_field = field and listed_value = value`;
}

export function summarySql({ fields }: Part, threshold: number): string {
  const persons = perField(fields, {
    keys: ['person'],
    select: 'min(x) as lowest, max(x) as highest, bool_or(not is_listed) as has_unlisted',
    from: `${NUMBERS} where person is not null and x is not null`,
  });
  const reached = (name: string, order: string): string => `(
    select field, ${name} from (
      select field, ${name}, row_number() over (partition by field order by ${name} ${order}) as place
      from persons
    ) as ranked where place <= ${threshold}
  ) as reached group by field`;
  const moments = perField(fields, {
    select: `${momentsSql('x', '')}, ${momentsSql('listed_x', 'listed_')},
      count(case when abs(x) < ${ALWAYS_WHOLE} and x <> floor(x) then 1 end) as fractions`,
    from: `(
      select *, case when is_listed then x end as listed_x from ${NUMBERS} join lows using (field)
    ) as numbers`,
  });
  return `
    with persons as (${persons}), reach as (
      select field, count(*) as people, count(case when has_unlisted then 1 end) as unlisted_people
      from persons group by field having count(*) >= ${threshold}
    ), lows as (select field, max(lowest) as low from ${reached('lowest', 'asc')})
    select * from reach join (${moments}) as moments using (field) join lows using (field)
    join (select field, min(highest) as high from ${reached('highest', 'desc')}) as highs using (field)`;
}

/**
 * Numbers are measured from `low`, which is no outlier. From 0, the deviation of close ones, such as
 * a day's timestamps, would lose so many digits that the order of the rows would show.
 */
function momentsSql(x: string, prefix: string): string {
  // PostgreSQL's rounding leaves equal numbers a tiny deviation.
  return `count(${x}) as ${prefix}n, avg(${x}) as ${prefix}mean,
    case when min(${x}) < max(${x}) then stddev_samp(${x} - low) else 0 end as ${prefix}deviation`;
}

/** The rows `n` and the `people` of each bin that has any, by its `low` end. */
export function binsSql(
  { dialect, fields }: Part,
  figures: ReadonlyMap<number, Figures>,
  bins: readonly Bin[],
  threshold: number,
): string {
  const { double } = dialect;
  // No edge of a bin lies within a day, so a day's timestamps find their bin together.
  const spot = byField(fields, figures, ({ type }) => (isDate(type) ? double('floor(x)') : 'x'));
  const spots = perField(fields, {
    keys: ['spot'],
    select: countsSql(dialect),
    from: `(select *, ${spot} as spot from ${NUMBERS}) as numbers`,
  });
  const given = bins.map(({ field, from, to }) => [field, from, to]);
  return `
    with bins as (${listSql(dialect, given, { low: double, high: double })}), counted as (
      select field, low, high, sum(n) as n, bit_or(bits) as bits
      from (${spots}) as spots join bins using (field)
      where spot >= low and spot < high group by field, low, high
    )
    ${withPeopleSql(dialect, 'x >= low and x < high', threshold)}`;
}

/** The numbers at the places, each as `low`, with its rows `n`, its last place and its `people`. */
export function stepsSql(
  { dialect }: Part,
  bins: readonly PlaceInBin[],
  threshold: number,
): string {
  const { double } = dialect;
  const whole = (text: string): string => `cast(${text} as bigint)`;
  const edges = bins.map(({ field, from, to, below }) => [field, from, to, below]);
  const places = bins.flatMap(({ field, places }) => places.map((place) => [field, place]));
  return `
    with bins as (${listSql(dialect, edges, { low: double, high: double, below: whole })}),
    places as (${listSql(dialect, places, { place: whole })}),
    steps as (
      select field, x, n, bits,
        below + sum(n) over (partition by field, below order by x rows unbounded preceding) as upto
      from (
        select field, below, x, ${countsSql(dialect)} from ${NUMBERS} join bins using (field)
        where x >= low and x < high group by field, below, x
      ) as within
    ), counted as (
      select distinct field, x as low, n, bits, upto from steps join places using (field)
      where place > upto - n and place <= upto
    )
    ${withPeopleSql(dialect, 'x = low', threshold)}`;
}

function countsSql(dialect: ProfileDialect): string {
  return `count(*) as n, bit_or(${dialect.bit('person')}) as bits`;
}

/**
 * Selects `counted` with `people`: the lower bound from its bits or, where that does not settle
 * whether there are enough, the exact count among the numbers that meet the condition.
 */
function withPeopleSql(dialect: ProfileDialect, condition: string, threshold: number): string {
  const bound = `coalesce(${dialect.countBits('bits')}, 0)`;
  return `
    select counted.*, coalesce(exactly, ${bound}) as people from counted left join (
      select field, low, count(distinct person) as exactly from ${NUMBERS} join counted using (field)
      where ${condition} and n >= ${threshold} and ${bound} < ${threshold} group by field, low
    ) as recounted using (field, low)`;
}

/**
 * Many short rows as one literal, which parses far faster than VALUES. Each is a field's number and
 * then the columns, which convert their own text. No figure holds `|` or `_`.
 */
function listSql(
  dialect: ProfileDialect,
  rows: readonly (readonly (string | number)[])[],
  columns: Readonly<Record<string, (text: string) => string>>,
): string {
  const part = (at: number): string => `split_part(entry, '_', ${at + 1})`;
  const selected = Object.entries(columns).map(
    ([name, read], at) => `${read(part(at + 1))} as ${name}`,
  );
  const literal = dialect.text(rows.map((row) => row.join('_')).join('|'));
  return `select cast(${part(0)} as integer) as field, ${selected.join(', ')}
    from (select ${dialect.eachMatch(literal, '[^|]+')} as entry) as entries`;
}
