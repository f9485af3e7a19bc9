import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { searchConceptIndex } from '../../engines/vocabulary/concept-index.ts';
import { findVocabularyFile } from '../../engines/vocabulary/read-vocabulary-file.ts';
import type { Concept, ConceptQuery } from '../../spec/concepts/concept.ts';
import { cachedIndex } from './cached-index.ts';

export async function searchVocabulary(
  folder: string,
  query: ConceptQuery & { readonly limit: number },
  onIndexing?: () => void,
): Promise<Concept[]> {
  const index = await cachedIndex(findVocabularyFile(folder, 'concept'), onIndexing);
  return withDuckDb((db) => searchConceptIndex(db, index, query, query.limit));
}
