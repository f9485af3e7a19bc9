import type { Batch } from './batch.ts';

/** What one pass over a field's distinct values shows. */
export interface Tally {
  readonly field: number;
  readonly distinct: number;
  /** Distinct values with fewer rows than the threshold. */
  readonly rare: number;
  readonly maxLength: number;
  readonly emptyRows: number;
  readonly filledRows: number;
  readonly filledLength: number;
  readonly filledDistinct: number;
  /** Whether the `tally` table has a row for each distinct value. */
  readonly isComplete: boolean;
  /** The commonest values and some others, whatever the order of the rows. */
  readonly examples: readonly string[];
}

const RARE_BUCKETS = 24;
const EXAMPLES = 24;

/**
 * Counts each field's values into the table `name`. A value that enough rows have gets a row, with
 * a lower bound on its people that costs next to nothing: one bit of 64 for each person. The others
 * are summed into a few buckets, so a field of unique values is never stored a second time.
 */
export async function tallyValues(
  batch: Batch,
  fields: readonly number[],
  name: string,
): Promise<Map<number, Tally>> {
  await batch.db.run(`create or replace table ${name} (
    field integer, value varchar, is_common boolean, n bigint, people bigint, "distinct" bigint,
    max_length bigint, empty_rows bigint, empty_distinct bigint, filled_length bigint)`);
  await batch.inParts(fields, ({ db, cells }) =>
    db.run(`insert into ${name}
      with counted as (
        select field, value, count(*) as n, bit_or(1::ubigint << (person & 63)) as bits
        from ${cells} group by field, value
      ), measured as (
        select field, coalesce(value, '') as value, n, bits, hash(value) as hash,
          n >= ${batch.threshold} as is_common, coalesce(length(value), 0) as length,
          case when value >= '!' then false
            else coalesce(regexp_full_match(value, '\\s*'), true) end as is_empty
        from counted
      )
      select field, min_by(value, case when is_empty then 18446744073709551615 else hash end),
        is_common, sum(n), coalesce(bit_count(bit_or(bits)), 0), count(*), max(length),
        sum(n * is_empty::integer), sum(is_empty::integer), sum(n * length * (not is_empty)::integer)
      from measured
      group by field, is_common,
        case when is_common then value end, case when not is_common then hash % ${RARE_BUCKETS} end`),
  );

  const rows = await batch.db.query<Omit<Tally, 'examples'> & { examples: string }>(`
    select field, sum("distinct") as "distinct", sum("distinct" * (not is_common)::integer) as rare,
      max(max_length) as "maxLength", sum(empty_rows) as "emptyRows",
      sum(n - empty_rows) as "filledRows", sum(filled_length) as "filledLength",
      sum("distinct" - empty_distinct) as "filledDistinct", max("distinct") = 1 as "isComplete",
      to_json(list_concat(
        min_by(left(value, 300), (-n, hash(value)), ${EXAMPLES}) filter (is_common),
        min_by(left(value, 300), hash(value), ${EXAMPLES}) filter (not is_common)
      ))::varchar as examples
    from ${name} group by field`);
  return new Map(rows.map((row) => [row.field, { ...row, examples: filled(row.examples) }]));
}

function filled(json: string | null): string[] {
  const values: string[] = JSON.parse(json ?? '[]');
  return [...new Set(values.flatMap((value) => value.trim() || []))];
}
