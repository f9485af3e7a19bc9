import { type Batch, byField, type Part } from './batch.ts';
import { fitsSql } from './fits-sql.ts';
import type { Reading } from './readings.ts';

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
  /** A reading that was tried on the way, and the rows that it fits. */
  readonly guess?: Reading;
  readonly guessedRows: number;
}

const RARE_BUCKETS = 32;
const EXAMPLES = 20;
const IS_EMPTY = `case when value >= '!' then false
  else coalesce(regexp_full_match(value, '\\s*'), true) end`;

/**
 * Counts each field's values into the table `tally`. A value that enough rows have gets a row, with
 * a lower bound on its people that costs next to nothing: one bit of 64 for each person. The others
 * are summed into a few buckets, so a field of unique values is never stored a second time.
 */
export async function tallyValues(
  batch: Batch,
  fields: readonly number[],
  guesses: ReadonlyMap<number, Reading>,
): Promise<Map<number, Tally>> {
  await batch.db.run(`create or replace table tally (
    field integer, value varchar, is_common boolean, n bigint, people bigint, "distinct" bigint,
    max_length bigint, total_length bigint, guessed_rows bigint)`);
  await batch.inParts(fields, (part) => part.db.run(tallySql(part, guesses, batch.threshold)));

  const rows = await batch.db.query<Omit<Tally, 'examples'> & { examples: string | null }>(`
    select field, sum("distinct") as "distinct", sum("distinct" * (not is_common)::integer) as rare,
      max(max_length) as "maxLength", max("distinct") = 1 as "isComplete",
      sum(n * (not is_filled)::integer) as "emptyRows",
      sum(n * is_filled::integer) as "filledRows",
      sum(total_length * is_filled::integer) as "filledLength",
      sum("distinct" * is_filled::integer) as "filledDistinct",
      coalesce(sum(guessed_rows), 0) as "guessedRows",
      list_concat(
        min_by(example, (-n, hash(value)), ${EXAMPLES}) filter (is_common),
        min_by(example, hash(value), ${EXAMPLES}) filter (not is_common)
      )::json::varchar as examples
    from (select *, not ${IS_EMPTY} as is_filled, left(value, 300) as example from tally)
    group by field`);
  return new Map(
    rows.map((row) => [
      row.field,
      { ...row, guess: guesses.get(row.field), examples: filled(row.examples) },
    ]),
  );
}

function tallySql(
  { cells, fields }: Part,
  guesses: ReadonlyMap<number, Reading>,
  threshold: number,
): string {
  // DuckDB would hash and store a constant key like any other.
  const [field, perField] = fields.length === 1 ? [fields[0], ''] : ['field', 'field,'];
  const standsAlone = `n >= ${threshold} or ${IS_EMPTY}`;
  return `insert into tally
    select ${field}, coalesce(min_by(value, hash(value)), ''), max(n) >= ${threshold}, sum(n),
      coalesce(bit_count(bit_or(bits)), 0), count(*),
      coalesce(max(length(value)), 0), coalesce(sum(n * length(value)), 0),
      sum(case when ${byField(fields, guesses, fitsSql)} then n end)
    from (
      select ${perField} value, count(*) as n, bit_or(1::ubigint << (person & 63)) as bits
      from ${cells} group by ${perField} value)
    group by ${perField} case when ${standsAlone} then value end,
      case when not (${standsAlone}) then hash(value) & ${RARE_BUCKETS - 1} end`;
}

function filled(json: string | null): string[] {
  const values: string[] = JSON.parse(json ?? '[]');
  return [...new Set(values.flatMap((value) => value.trim() || []))];
}
