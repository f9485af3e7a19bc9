import type { ConceptLookup } from '../../../spec/concepts/concept-lookup.ts';
import type { Scalar } from '../tree/nodes.ts';
import { all, column, equal } from '../tree/scalars.ts';

// The columns of the tables from which a mapping takes its concepts.

export const CODE = '_lookup_code';
export const VOCABULARY = '_lookup_vocabulary';
export const ROLE = '_lookup_role';
export const CONCEPT = '_lookup_concept';
export const CONCEPT_DOMAIN = '_lookup_domain';

/** The columns that tell one of the lookup's codes from another. */
export function codeColumns({ vocabularyFrom }: ConceptLookup): string[] {
  return vocabularyFrom ? [VOCABULARY, CODE] : [CODE];
}

export function sameCode(lookup: ConceptLookup, a: string, b: string): Scalar {
  return all(...codeColumns(lookup).map((name) => equal(column(name, a), column(name, b))));
}
