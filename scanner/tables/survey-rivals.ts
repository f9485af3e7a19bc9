import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { Database } from '../profile/batch.ts';

/** Slips of the keyboard and placeholders make a few values differ where they should not. */
const SLIPS = 0.1;

/** Those of the `rivals` that often differ between rows that have the same value of the `leader`. */
export async function surveyRivals(
  { query }: Database,
  relation: string,
  { leader, rivals }: { leader: number; rivals: readonly number[] },
): Promise<number[]> {
  const columns = rivals.map(columnAt);
  const differs = columns.map((it) => `case when min(${it}) <> max(${it}) then 1 end as ${it}`);
  const [row] = await query(`
    select count(*) as n, ${columns.map((it) => `count(${it}) as ${it}`).join(', ')}
    from (
      select ${differs.join(', ')} from ${relation} as own
      group by ${columnAt(leader)} having count(${columnAt(leader)}) > 1
    ) as repeating`);
  return rivals.filter((at) => Number(row?.[columnAt(at)]) > SLIPS * Number(row?.n));
}
