import type { Frequencies, SharedValue } from '../../spec/disclosure/measurement.ts';
import { type Batch, fieldIn, groupBy } from './batch.ts';
import type { Tally } from './tally.ts';

export interface Listing {
  readonly fields: readonly Tally[];
  /** The fields whose rows count as people. */
  readonly countingRows: readonly number[];
  readonly limit: number;
}

/**
 * Each field's commonest values that enough people share, from the table `tally` into the table
 * `listed`. People are counted exactly only for the values that could make the list and whose lower
 * bound leaves them undecided.
 */
export async function findSharedValues(
  batch: Batch,
  { fields, countingRows, limit }: Listing,
): Promise<Map<number, Frequencies>> {
  const { db, threshold } = batch;
  const undecided = await db.query<{ field: number }>(`
    create or replace table contenders as
      with common as (
        select field, value, n, case when ${fieldIn(countingRows)} then n else people end as people
        from tally where is_common and ${fieldIn(fields.map(({ field }) => field))}
      ), last_places as (
        select field, n as least from common where people >= ${threshold}
        qualify row_number() over (partition by field order by n desc) = ${limit}
      )
      select common.* from common left join last_places using (field) where n >= coalesce(least, 0);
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
    create or replace table listed as
      from (
        select field, value, n, coalesce(recounted.people, contenders.people) as people
        from contenders left join recounted using (field, value)
      )
      where people >= ${threshold}
      qualify row_number() over (partition by field order by n desc, value) <= ${limit};
    select field, value, n::double as count, people::double as people from listed
    order by field, n desc, value`);
  const failed = await db.query<{ field: number; count: number }>(
    `select field, count(*) as count from recounted where people < ${threshold} group by field`,
  );

  const listOf = groupBy(listed, ({ field }) => field);
  const failedOf = new Map(failed.map(({ field, count }) => [field, count]));
  const commonOf = (field: number): SharedValue[] =>
    (listOf.get(field) ?? []).map(({ value, count, people }) => ({ value, count, people }));
  return new Map(
    fields.map(({ field, distinct, rare }) => [
      field,
      { distinct, rare: rare + (failedOf.get(field) ?? 0), common: commonOf(field) },
    ]),
  );
}
