import memoize from 'memoize';
import { builtInConcept } from '../../concepts/built-in-concepts.ts';
import { type Concept, NO_CONCEPT } from '../../concepts/concept.ts';
import { domainsOf, holdsConcepts, holdsSourceConcepts } from '../../concepts/concept-field.ts';
import { sameName } from '../../names/find-by-name.ts';
import type { Fill, ResolvedMapping } from '../resolve/resolved-mapping.ts';
import type { Rule } from '../spec.ts';
import { fillWarning, ruleFix } from './fixes.ts';
import type { Problem } from './problem.ts';

/** The concept ids that the field's constant or value map gives. */
export function conceptIdsOf({ field, written: { rule } }: Fill): string[] {
  if (!rule || (rule.kind !== 'constant' && rule.kind !== 'values') || !holdsConcepts(field)) {
    return [];
  }
  const values =
    rule.kind === 'constant' ? [rule.value] : [...rule.entries.map(({ to }) => to), rule.otherwise];
  return [
    ...new Set(values.flatMap((value) => (value && /^[1-9]\d{0,14}$/.test(value) ? value : []))),
  ];
}

/** A concept that `find` does not know raises nothing: many vocabularies are partial. */
export function checkConcepts(
  mappings: readonly ResolvedMapping[],
  find: (id: string) => Concept | undefined,
): Problem[] {
  return mappings.flatMap(({ mapping, fills }) =>
    fills.flatMap((fill) =>
      conceptIdsOf(fill).flatMap((id) => {
        const concept = find(id);
        const fault = concept && faultOf(concept, fill);
        if (!fault || !fill.written.rule) return [];
        const fixes = ruleFix(
          mapping.id,
          fill,
          'Use 0 until one is found',
          withoutConcept(id, fill.written.rule),
        );
        return fillWarning(mapping.id, fill, `Concept ${id} (${concept.name}) ${fault}`, fixes);
      }),
    ),
  );
}

/** What needs no vocabulary. It is asked after each edit, and done once for each mapping. */
export const checkBuiltInConcepts = memoize(
  (mapping: ResolvedMapping) => checkConcepts([mapping], builtInConcept),
  { cache: new WeakMap() },
);

function faultOf({ domain, standard }: Concept, { field }: Fill): string | undefined {
  if (holdsSourceConcepts(field)) return undefined;
  const domains = domainsOf(field);
  if (domains.length > 0 && !domains.some((each) => sameName(each, domain))) {
    return `is of the domain ${domain}. Choose one of ${domains.join(' or ')}.`;
  }
  return standard ? undefined : 'is not standard. Choose the concept that it maps to.';
}

function withoutConcept(id: string, rule: Rule): Rule {
  if (rule.kind !== 'values') return { kind: 'constant', value: NO_CONCEPT };
  const entries = rule.entries.map((entry) =>
    entry.to === id ? { ...entry, to: NO_CONCEPT } : entry,
  );
  return { ...rule, entries, otherwise: rule.otherwise === id ? NO_CONCEPT : rule.otherwise };
}
