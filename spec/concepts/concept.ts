/** A row of the OMOP vocabulary's `concept` table. */
export interface Concept {
  readonly id: number;
  readonly name: string;
  readonly domain: string;
  readonly vocabulary: string;
  /** Only a standard concept belongs in a `_concept_id` field. */
  readonly standard: boolean;
  /** The code in its own vocabulary. The built-in concepts have none. */
  readonly code?: string;
}

export interface ConceptQuery {
  /** Words of the name in any order, or an id, or a code. */
  readonly text: string;
  /** Any domain when empty. */
  readonly domains: readonly string[];
}

export function wordsOf({ text }: ConceptQuery): string[] {
  return text.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** The id for a code that has no concept, as a spec writes it. */
export const NO_CONCEPT = '0';

/** The type concept of a row from a health record. */
export const EHR = '32817';
