import vocabularies from '../../cdm-schemas/concepts.json';
import { type Concept, type ConceptQuery, NO_CONCEPT, wordsOf } from './concept.ts';

const CONCEPTS: readonly Concept[] = vocabularies.flatMap(({ vocabulary, domain, names }) =>
  Object.entries(names).map(([id, name]) => ({
    id: Number(id),
    name: String(name),
    domain,
    vocabulary,
    standard: true,
  })),
);

const BY_ID = new Map(CONCEPTS.map((concept) => [String(concept.id), concept]));

/** The standard concepts of OMOP's own small vocabularies, each vocabulary by rising id. */
export function builtInConcepts(query: ConceptQuery): Concept[] {
  const words = wordsOf(query);
  const domains = query.domains.map((domain) => domain.toLowerCase());
  return CONCEPTS.filter(
    ({ id, name, domain }) =>
      (domains.length === 0 || domains.includes(domain.toLowerCase())) &&
      words.every((word) => word === String(id) || name.toLowerCase().includes(word)),
  );
}

/** The name behind an id as a spec writes it, if Warren knows it without a vocabulary. */
export function builtInConceptName(id: string): string | undefined {
  if (id === NO_CONCEPT) return 'No matching concept';
  return builtInConcept(id)?.name;
}

export function builtInConcept(id: string): Concept | undefined {
  return BY_ID.get(id);
}
