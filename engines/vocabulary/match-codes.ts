import type { Concept } from '../../spec/concepts/concept.ts';
import { quoteLiteral } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import { readParquetSql } from '../parquet/read-parquet-sql.ts';

interface CodeOwner {
  readonly code: string;
  readonly vocabulary: string;
}

/** The vocabularies that have each code. Sources often leave out the point of an ICD code. */
export function vocabulariesWithCodes(
  db: DuckDb,
  index: string,
  codes: readonly string[],
): Promise<CodeOwner[]> {
  return db.query<CodeOwner>(`
    with wanted as (select unnest([${codes.map(quoteLiteral).join(', ')}]::varchar[]) as code)
    select code, vocabulary from ${readParquetSql(index)} where code in (from wanted)
    union
    select replace(code, '.', ''), vocabulary from ${readParquetSql(index)}
    where vocabulary like 'ICD%' and replace(code, '.', '') in (from wanted)`);
}

export function conceptsWithIds(
  db: DuckDb,
  index: string,
  ids: readonly number[],
): Promise<Concept[]> {
  return db.query<Concept>(`
    select id, name, domain, vocabulary, standard, code from ${readParquetSql(index)}
    where id in (select unnest([${ids.join(', ')}]::bigint[]))`);
}
