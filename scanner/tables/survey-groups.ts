import { sumBy } from 'es-toolkit/math';
import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { ValueGroups } from '../../spec/disclosure/unnamed-ids/value-groups.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { cellsSql } from '../in-database/cells-sql.ts';
import { type Database, numbersIn, type Row } from '../profile/batch.ts';

/** In one pass over the relation. `sex` is the field that has it, if any does. */
export async function surveyGroups(
  { query, dialect }: Database,
  relation: string,
  fields: readonly number[],
  sex: number | undefined,
): Promise<Map<number, ValueGroups>> {
  if (fields.length === 0) return new Map();
  const sexSql = sex === undefined ? `''` : dialect.lower(`trim(${columnAt(sex)})`);
  const found = await query(`
    select field, count(*) as members, sum(n) as filled, sum(n * n) as squares,
      count(case when sexed > 1 and lowest = highest then 1 end) as of_one,
      count(case when lowest <> highest then 1 end) as of_mixed
    from (
      select field, count(*) as n, count(sex) as sexed, min(sex) as lowest, max(sex) as highest
      from (${cellsSql(relation, fields, 0, `nullif(${sexSql}, '') as sex`)}) as cells
      where trim(value) not in ('', '0') group by field, value
    ) as counted group by field, lowest`);
  const byField = groupsByKey(found, ({ field }) => Number(field));
  return new Map([...byField].map(([field, bySex]) => [field, groupsOf(bySex)]));
}

function groupsOf(bySex: readonly Row[]): ValueGroups {
  const rows = bySex.map((it) =>
    numbersIn(it, 'members', 'filled', 'squares', 'of_one', 'of_mixed'),
  );
  return {
    distinct: sumBy(rows, (it) => it.members),
    filled: sumBy(rows, (it) => it.filled),
    squares: sumBy(rows, (it) => it.squares),
    ofOneSex: rows.map((it) => it.of_one),
    ofMixedSex: sumBy(rows, (it) => it.of_mixed),
  };
}
