import type { Typed } from '../expression/typed.ts';
import type { ConceptRule } from '../mapping/spec.ts';

/** Which of a code's concepts a field takes. */
export type ConceptRole = ConceptRule['concept'];

/** A code, and where its concepts are found. */
export interface ConceptLookup {
  readonly code: Typed;
  /** The first of them that has the code gives its concepts. */
  readonly vocabularies: readonly string[];
  /** The vocabulary of each row's code. */
  readonly vocabularyFrom?: Typed;
  /** A file whose codes are not looked up in the vocabulary. */
  readonly usagi?: string;
  /** A file, or the vocabulary's own table. It takes the place of `concept`. */
  readonly sourceToConceptMap?: string | true;
}

export function namesVocabulary({
  vocabularies,
  vocabularyFrom,
}: ConceptLookup | ConceptRule): boolean {
  return vocabularies.length > 0 || !!vocabularyFrom;
}

/** The file that the lookup reads, as the spec names it. */
export function conceptFileOf({
  usagi,
  sourceToConceptMap: map,
}: Pick<ConceptLookup, 'usagi' | 'sourceToConceptMap'>): string | undefined {
  return usagi ?? (map === true ? undefined : map);
}

/** By its spelling, on any system. The host also follows links. */
export function leavesFolder(path: string): boolean {
  return /^([\\/]|[a-z]:)/i.test(path) || path.split(/[\\/]/).includes('..');
}
