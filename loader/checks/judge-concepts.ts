import { sumBy } from 'es-toolkit/math';
import type { CheckKind } from '../../generator/checks/check.ts';
import type { ConceptField, ConceptUse } from '../../generator/checks/concept-uses.ts';
import { builtInConcepts } from '../../spec/concepts/built-in-concepts.ts';
import type { Concept } from '../../spec/concepts/concept.ts';
import { domainsOf, holdsSourceConcepts } from '../../spec/concepts/concept-field.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import type { Counted } from './finding.ts';

type Known = Pick<Concept, 'domain' | 'standard'>;

/** Subsets of the vocabulary often lack OMOP's own concepts, which Warren knows by itself. */
const BUILT_IN = new Map(builtInConcepts({ text: '', domains: [] }).map((each) => [each.id, each]));

function knownOf(use: ConceptUse): Known | undefined {
  if (!use.domain_id) return BUILT_IN.get(use.id);
  return { domain: use.domain_id, standard: use.standard_concept === 'S' && !use.invalid_reason };
}

export function judgeConcepts(
  fields: readonly ConceptField[],
  uses: readonly ConceptUse[],
  hasVocabulary: boolean,
): Counted[] {
  const usesByPlace = groupsByKey(uses, ({ place }) => place);
  return fields.flatMap(({ table, field }, place) => {
    const counts: Counted[] = [];
    const count = (kind: CheckKind, fault: string, fails: (known?: Known) => boolean): void => {
      const failing = (usesByPlace.get(place) ?? []).filter((use) => fails(knownOf(use)));
      const rows = sumBy(failing, (use) => use.row_count);
      counts.push([{ kind, table, field: field.name, fault }, rows]);
    };

    if (hasVocabulary) count('unknown concept', 'is not in the vocabulary', (known) => !known);
    if (holdsSourceConcepts(field)) return counts;

    const domains = domainsOf(field);
    if (field.domain) {
      const fault = `is not of the domain ${domains.join(' or ')}`;
      count('concept domain', fault, (known) => !!known && !domains.includes(known.domain));
    }
    if (hasVocabulary) {
      count('standard concept', 'is not a standard concept', (known) => known?.standard === false);
    }
    return counts;
  });
}
