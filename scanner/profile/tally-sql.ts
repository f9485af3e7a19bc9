import type { Part } from './batch.ts';
import { byField, perField } from './field-sql.ts';
import { fitsSql, isBlankSql } from './fits-sql.ts';
import type { Reading } from './types/readings.ts';

export interface TallyPlan {
  readonly threshold: number;
  readonly guesses: ReadonlyMap<number, Reading>;
  /** How many of each field's common values to give, and how many of its rare ones. */
  readonly common: number;
  readonly rare: number;
  /** A rare value is cut to this, or a table of long notes would be given nearly whole. */
  readonly longestRare: number;
}

/** A JSON list of each field's first texts by bytes, which are the same in every database. */
interface FirstTexts {
  readonly name: string;
  readonly text: string;
  readonly where: string;
  readonly count: number;
}

/**
 * A common value is listed as this less its rows, the value, and two digits for its people. The
 * difference always has the same width, so that the texts sort by falling count.
 */
export const COUNTDOWN = 2e15;

/**
 * One row for each field that has rows. A value's people get a lower bound that costs next to
 * nothing: one bit of 64 for each person.
 */
export function tallySql(part: Part, plan: TallyPlan): string {
  const { fields, dialect } = part;
  const { longestRare } = plan;
  const isCommon = `n >= ${plan.threshold}`;
  const people = `lpad(concat(coalesce(${dialect.countBits('bits')}, 0)), 2, '0')`;
  // The control character sorts a value before the longer ones that begin with it.
  const entry = dialect.byBytes(`concat(${COUNTDOWN} - n, coalesce(value, ''), chr(1), ${people})`);
  const lists = [
    { name: 'commonest', text: 'entry', where: isCommon, count: plan.common },
    { name: 'others', text: 'example', where: `not (${isCommon} or is_blank)`, count: plan.rare },
  ].map((list) => firstTextsSql(part, list));
  const fits = byField(fields, plan.guesses, (guess) => fitsSql(dialect, guess), 'false');
  const totals = perField(fields, {
    select: `count(*) as members, count(case when ${isCommon} then 1 end) as common,
      count(case when is_blank then 1 end) as blank_members, max(width) as max_length,
      sum(n) as all_rows, sum(case when is_blank then n end) as blank_rows,
      sum(n * width) as all_length, sum(case when is_blank then n * width end) as blank_length,
      sum(case when ${fits} then n end) as guessed ${lists.map((it) => it.select).join('')}`,
    from: 'described',
  });
  return `
    with ${countedSql(part)}, described as (
      select *, length(value) as width, ${isBlankSql(dialect)} as is_blank,
        case when ${isCommon} then ${entry} end as entry,
        case when length(value) > ${longestRare} then left(value, ${longestRare}) else value end as example
      from counted
    )
    select * from (${totals}) as totals ${lists.map((it) => it.join).join(' ')}`;
}

/** Defines `counted`: each value with its rows `n` and its people's `bits`. */
function countedSql({ cells, fields, dialect, isNearlyUnique }: Part): string {
  const counting = (from: string): string =>
    perField(fields, {
      keys: ['value'],
      select: 'count(*) as n, bit_or(person_bit) as bits',
      from,
    });
  if (!isNearlyUnique) return `counted as (${counting(`${cells} as cells`)})`;

  // Hashes are smaller and quicker to group than texts, and a hash that comes once proves its value
  // to come once.
  const hash = dialect.hash('value');
  const toRepeated = `join repeated on hashed = ${hash}`;
  return `
    repeated as (
      select ${hash} as hashed from ${cells} as cells group by 1 having count(*) > 1
    ), counted as (
      ${counting(`${cells} as cells semi ${toRepeated}`)}
      union all select field, value, 1, person_bit from ${cells} as cells anti ${toRepeated}
    )`;
}

/** An aggregate to select where the database has one, and else a join. */
function firstTextsSql(
  { fields, dialect }: Part,
  { name, text, where, count }: FirstTexts,
): { select: string; join: string } {
  const aggregate = dialect.smallest?.(text, count, where);
  if (aggregate) return { select: `, ${aggregate} as ${name}`, join: '' };

  // A limit spares a long table's field the sort.
  const limit = fields.length === 1 ? `order by ${text} limit ${count}` : '';
  const join = `left join (
    select field, ${dialect.jsonList(text, `place <= ${count}`)} as ${name} from (
      select *, row_number() over (partition by field order by ${text}) as place
      from (select field, ${text} from described where ${where} ${limit}) as few
    ) as ranked group by field
  ) as first_${name} using (field)`;
  return { select: '', join };
}
