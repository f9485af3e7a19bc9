import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { builtInConcepts } from '../../spec/concepts/built-in-concepts.ts';
import type { Concept, ConceptQuery } from '../../spec/concepts/concept.ts';
import { hostQueries } from '../api/host.ts';

const TYPING_PAUSE_MS = 200;

interface FoundConcepts {
  readonly concepts: readonly Concept[];
  readonly isSearching: boolean;
  readonly error: unknown;
}

export function useSearchedVocabulary(): string {
  const options = { staleTime: Number.POSITIVE_INFINITY };
  return useQuery(hostQueries.concepts.vocabulary.queryOptions(undefined, options)).data ?? '';
}

/** The built-in concepts at once, and below them the vocabulary's once something is typed. */
export function useConcepts({ text, domains }: ConceptQuery): FoundConcepts {
  const vocabulary = useSearchedVocabulary();
  const [settled] = useDebouncedValue(text.trim(), TYPING_PAUSE_MS);
  const isAsked = vocabulary !== '' && settled !== '' && text.trim() !== '';
  const search = useQuery({
    ...hostQueries.concepts.search.queryOptions(
      isAsked ? { vocabulary, text: settled, domains: [...domains] } : skipToken,
    ),
    placeholderData: keepPreviousData,
  });

  const builtIn = domains.length > 0 || text.trim() ? builtInConcepts({ text, domains }) : [];
  // The user's vocabulary may be newer, so its row takes the place of ours.
  const found = [...builtIn, ...((isAsked && search.data) || [])];
  return {
    concepts: [...new Map(found.map((concept) => [concept.id, concept])).values()],
    isSearching: vocabulary !== '' && (search.isFetching || settled !== text.trim()),
    error: search.error,
  };
}
