import { builtInConcepts } from '../../spec/concepts/built-in-concepts.ts';
import type { Concept, ConceptQuery } from '../../spec/concepts/concept.ts';

interface ConceptSearch extends ConceptQuery {
  /** The folder of an Athena download. Without one, the built-in concepts are searched. */
  readonly vocabulary?: string;
  readonly limit: number;
}

/** `onIndexing` is called before the one slow search of a vocabulary, its first. */
export async function findConcepts(
  search: ConceptSearch,
  onIndexing?: () => void,
): Promise<Concept[]> {
  if (!search.vocabulary) return builtInConcepts(search).slice(0, search.limit);
  const { searchVocabulary } = await import('./search-vocabulary.ts');
  return searchVocabulary(search.vocabulary, search, onIndexing);
}
