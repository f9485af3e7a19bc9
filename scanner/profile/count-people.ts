import type { Frequencies } from '../../spec/disclosure/measurement.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { type Batch, numbersIn, type Part } from './batch.ts';

/**
 * Counts people exactly. `labelled` selects `field`, `label` and `person`, and each field gets its
 * first labels that enough people share, by falling rows or, with `oncePerPerson`, people.
 */
export async function countPeople(
  batch: Batch,
  fields: readonly number[],
  limit: number,
  labelled: (part: Part) => string,
  oncePerPerson = false,
): Promise<Map<number, Frequencies>> {
  const { threshold } = batch;
  const parts = await batch.inParts(fields, (part) =>
    part.query(`
      with counted as (
        select field, label, count(distinct person) as people,
          count(${oncePerPerson ? 'distinct person' : '*'}) as n
        from (${labelled(part)}) as labelled group by field, label
      ), totals as (
        select field, count(*) as members, count(*) filter (where people < ${threshold}) as rare
        from counted group by field
      ), shared as (
        select *, row_number() over (
          partition by field order by n desc, ${part.dialect.byBytes('label')}) as place
        from counted where people >= ${threshold}
      )
      select totals.field, members, rare, label, n, people
      from totals left join shared on shared.field = totals.field and place <= ${limit}
      order by totals.field, place`),
  );
  const lists = [...groupsByKey(parts.flat(), ({ field }) => Number(field))];
  return new Map(
    lists.map(([field, rows]) => {
      const { members, rare } = numbersIn(rows[0] ?? {}, 'members', 'rare');
      const common = rows
        .filter(({ n }) => Number(n) > 0)
        .map((row) => ({
          value: String(row.label ?? ''),
          count: Number(row.n),
          people: Number(row.people),
        }));
      return [field, { distinct: members, rare, common }];
    }),
  );
}
