import type { Frequencies, SharedValue } from '../../spec/disclosure/measurement.ts';
import { type Batch, fieldIn, groupBy } from './batch.ts';
import type { Tally } from './tally.ts';

export interface Listing {
  /** The table that `tallyValues` filled. The result is left in `${tally}_listed`. */
  readonly tally: string;
  readonly fields: readonly Tally[];
  /** The fields in which no person has a value twice, so that rows are people. */
  readonly countingRows: readonly number[];
  readonly limit: number;
}

/**
 * Each field's commonest values that enough people share. People are counted exactly only for the
 * values that could make the list and whose lower bound leaves them undecided.
 */
export async function findSharedValues(
  batch: Batch,
  { tally, fields, countingRows, limit }: Listing,
): Promise<Map<number, Frequencies>> {
  const { db, threshold } = batch;
  const order = 'partition by field order by n desc, value';
  const undecided = await db.query<{ field: number }>(`
    create or replace table contenders as
      from (
        select field, value, n, case when ${fieldIn(countingRows)} then n else people end as people
        from ${tally} where is_common and ${fieldIn(fields.map(({ field }) => field))}
      )
      qualify count(*) filter (people >= ${threshold})
        over (${order} rows between unbounded preceding and 1 preceding) < ${limit};
    create or replace table recounted (field integer, value varchar, people bigint);
    select distinct field from contenders where people < ${threshold}`);

  await batch.inParts(
    undecided.map(({ field }) => field),
    (part) =>
      part.db.run(`insert into recounted
        select field, value, count(distinct person)
        from (select field, coalesce(value, '') as value, person from ${part.cells})
        semi join (from contenders where people < ${threshold} and ${fieldIn(part.fields)})
          using (field, value)
        group by field, value`),
  );

  const listed = await db.query<SharedValue & { field: number }>(`
    create or replace table ${tally}_listed as
      from (
        select field, value, n, coalesce(recounted.people, contenders.people) as people
        from contenders left join recounted using (field, value)
      )
      where people >= ${threshold} qualify row_number() over (${order}) <= ${limit};
    select field, value, n::double as count, people::double as people from ${tally}_listed
    order by field, n desc, value`);
  const failed = await db.query<{ field: number; count: number }>(
    `select field, count(*) as count from recounted where people < ${threshold} group by field`,
  );

  const listOf = groupBy(listed, ({ field }) => field);
  const failedOf = new Map(failed.map(({ field, count }) => [field, count]));
  return new Map(
    fields.map(({ field, distinct, rare }) => [
      field,
      {
        distinct,
        rare: rare + (failedOf.get(field) ?? 0),
        common: (listOf.get(field) ?? []).map(({ value, count, people }) => ({
          value,
          count,
          people,
        })),
      },
    ]),
  );
}
