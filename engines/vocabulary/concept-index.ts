import { type Concept, type ConceptQuery, wordsOf } from '../../spec/concepts/concept.ts';
import { Failure } from '../../spec/failure.ts';
import { quoteLiteral } from '../dialects/quote.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import { readParquetSql } from '../parquet/read-parquet-sql.ts';
import type { VocabularyFile } from './download.ts';
import { readVocabularyFile } from './read-vocabulary-file.ts';

/** Writes what a search needs of the concept table as Parquet, which is far quicker to scan. */
export async function writeConceptIndex(
  db: DuckDb,
  file: VocabularyFile,
  path: string,
): Promise<void> {
  await db.run('set preserve_insertion_order = false');
  await readVocabularyFile(db, file, async ({ relation, column }) => {
    await db.run(`copy (
      select try_cast(${column('concept_id')} as bigint) as id,
        trim(coalesce(${column('concept_name')}, '')) as name,
        ${searchable(column('concept_name'))} as words,
        trim(coalesce(${column('domain_id')}, '')) as domain,
        trim(coalesce(${column('vocabulary_id')}, '')) as vocabulary,
        coalesce(upper(trim(${column('standard_concept')})) = 'S', false) as standard,
        trim(coalesce(${column('concept_code')}, '')) as code
      from ${relation} where ${column('concept_id')} is not null
    ) to ${quoteLiteral(path)} (format parquet, compression lz4_raw)`);
  });
  const wrong = await db.query(`select 1 from ${readParquetSql(path)} where id is null limit 1`);
  if (wrong.length > 0) {
    throw new Failure(
      `${file.path} has a concept_id that is not a number. Unpack the download again.`,
    );
  }
}

/** The best matches first: an id or code, then standard concepts, then the shortest names. */
export function searchConceptIndex(
  db: DuckDb,
  path: string,
  query: ConceptQuery,
  limit: number,
): Promise<Concept[]> {
  const text = query.text.trim();
  const byName = wordsOf(query).map((word) => `contains(words, ${searchable(quoteLiteral(word))})`);
  const codes = [text, text.toUpperCase()].map(quoteLiteral);
  const byId = /^\d{1,18}$/.test(text) ? `id = ${text}` : 'false';
  const exact = text === '' ? 'false' : `(${byId} or code in (${codes.join(', ')}))`;
  const domains = query.domains.map((domain) => quoteLiteral(domain.toLowerCase()));
  return db.query<Concept>(`
    select id, name, domain, vocabulary, standard, code from ${readParquetSql(path)}
    where (${exact} or ${byName.join(' and ') || 'true'})
      ${domains.length > 0 ? `and lower(domain) in (${domains.join(', ')})` : ''}
    order by (${exact})::integer desc, standard desc, strlen(words), id
    limit ${limit}`);
}

function searchable(textSql: string): string {
  return `lower(strip_accents(${textSql}))`;
}
