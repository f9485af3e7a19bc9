import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';

/** Exactly `size` of a relation's rows, of which there are more. It is read on one thread. */
export async function sampleOf(
  db: DuckDb,
  relation: string,
  rows: number,
  sample: Sample,
): Promise<string> {
  const numbered = `(select *, row_number() over () as number from ${relation})`;
  return `(from ${numbered} where ${await isDrawnSql(db, rows, sample)})`;
}

/**
 * A condition on a row's `number`, from 1. For a random sample each row draws a lot from its number
 * and the seed, and the lowest lots win. The lots do not depend on the rows, so the highest winning
 * one is known before any row is read, and nothing is sorted but numbers.
 */
export async function isDrawnSql(
  db: DuckDb,
  rows: number,
  { size, method, seed }: Sample,
): Promise<string> {
  if (method === 'first') return `number <= ${size}`;

  const lot = `hash(xor(number::ubigint, hash(${seed}::bigint)))`;
  // The winners lie below this share of all lots.
  const share = oversample(size) / rows;
  const [cut] = await db.query<{ highest: string }>(`
    select max(lot)::varchar as highest from (
      select ${lot} as lot from range(1, ${rows + 1}) as numbers (number)
      where lot::double <= ${share * 2 ** 64}::double order by lot limit ${size})`);
  return `${lot} <= ${cut?.highest}::ubigint`;
}

/** Aiming for this many rows by chance gives fewer than `size` once in 10^20 times. */
export function oversample(size: number): number {
  return size + 10 * Math.sqrt(size) + 50;
}
