import { chunk } from 'es-toolkit/array';
import { sumBy } from 'es-toolkit/math';
import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { ValueGroups } from '../../spec/disclosure/unnamed-ids/value-groups.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { cellsSql, MOST_FIELDS } from '../in-database/cells-sql.ts';
import { type Database, numbersIn, type Row } from '../profile/batch.ts';

/** What exports write for a blank, which may fill more rows than either sex. */
const NO_SEX = ['', ...'na n/a nan null none u unk unknown 9 99 -1 -9 ? . -'.split(' ')];

/** `sex` is the field that has it, if any does. */
export async function surveyGroups(
  database: Database,
  relation: string,
  fields: readonly number[],
  sex: number | undefined,
): Promise<Map<number, ValueGroups>> {
  if (fields.length === 0) return new Map();
  const sexSql = sex === undefined ? `nullif('', '')` : await twoSexesSql(database, relation, sex);
  const found: Row[] = [];
  for (const some of chunk(fields, MOST_FIELDS)) {
    const cells = cellsSql(relation, some, 0, `${sexSql} as sex`);
    found.push(...(await database.query(groupsSql(database, cells))));
  }
  const byField = groupsByKey(found, ({ field }) => Number(field));
  return new Map([...byField].map(([field, bySex]) => [field, groupsOf(bySex)]));
}

/** A row for each field and sex. */
function groupsSql({ dialect }: Database, cells: string): string {
  const isWhole = dialect.matches('value', '[0-9]{1,9}');
  return `
    select field, count(*) as members, sum(n) as filled, max(n) as most, sum(n * n) as squares,
      max(case when ${isWhole} then cast(value as integer) end) as highest,
      count(case when sexed > 1 and first_sex = last_sex then 1 end) as of_one,
      count(case when first_sex <> last_sex then 1 end) as of_mixed
    from (
      select field, value, count(*) as n,
        count(sex) as sexed, min(sex) as first_sex, max(sex) as last_sex
      from (${cells}) as cells where trim(value) not in ('', '0') group by field, value
    ) as counted group by field, first_sex`;
}

/** Null but for the two commonest, since a further one, such as `unbekannt`, gives a person two. */
async function twoSexesSql(
  { query, dialect }: Database,
  relation: string,
  field: number,
): Promise<string> {
  const written = dialect.lower(`trim(${columnAt(field)})`);
  const sex = `replace(replace(${written}, 'female', 'f'), 'male', 'm')`;
  const commonest = await query(`
    select sex from (select ${sex} as sex from ${relation} as own) as sexes
    where sex not in (${NO_SEX.map(dialect.text).join(', ')})
    group by sex order by count(*) desc, sex limit 2`);
  const known = commonest.map((it) => dialect.text(String(it.sex)));
  return `case when ${sex} in (${known.join(', ') || 'null'}) then ${sex} end`;
}

function groupsOf(bySex: readonly Row[]): ValueGroups {
  const rows = bySex.map((it) =>
    numbersIn(it, 'members', 'filled', 'most', 'highest', 'squares', 'of_one', 'of_mixed'),
  );
  return {
    distinct: sumBy(rows, (it) => it.members),
    filled: sumBy(rows, (it) => it.filled),
    most: Math.max(...rows.map((it) => it.most)),
    highest: Math.max(...rows.map((it) => it.highest)),
    squares: sumBy(rows, (it) => it.squares),
    ofOneSex: rows.map((it) => it.of_one),
    ofMixedSex: sumBy(rows, (it) => it.of_mixed),
  };
}
