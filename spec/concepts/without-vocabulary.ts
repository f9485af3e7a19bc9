import { bareFieldMapping } from '../mapping/field-rule.ts';
import { findFieldMapping } from '../mapping/find-mapping.ts';
import type { FieldMapping, Spec, TableMapping } from '../mapping/spec.ts';
import { domainOfTable, STEM_FIELDS } from '../target/stem-table.ts';
import { NO_CONCEPT } from './concept.ts';
import { conceptFileOf } from './concept-lookup.ts';

export const WITHOUT_VOCABULARY =
  'No vocabulary was given, so every code got concept 0 and stayed in its fallback table. ' +
  'The spec allows that with "optionalVocabulary". Run it again with an Athena download.';

/** A spec whose vocabulary is optional, as it runs without one. The same spec if that changes nothing. */
export function withoutVocabulary(spec: Spec): Spec {
  if (!spec.optionalVocabulary || !spec.mappings.some(({ fields }) => fields.some(looksUp))) {
    return spec;
  }
  return { ...spec, mappings: spec.mappings.map(withoutLookups) };
}

function looksUp({ rule }: FieldMapping): boolean {
  return rule?.kind === 'concept' && !conceptFileOf(rule);
}

function withoutLookups(mapping: TableMapping): TableMapping {
  if (!mapping.fields.some(looksUp)) return mapping;
  const fields = mapping.fields.map((field) =>
    looksUp(field) ? constant(field.target, NO_CONCEPT) : field,
  );
  const domain = mapping.fallback && domainOfTable(mapping.fallback);
  const needsDomain = domain && !findFieldMapping(mapping, STEM_FIELDS.domain);
  return {
    ...mapping,
    fields: needsDomain ? [...fields, constant(STEM_FIELDS.domain, domain)] : fields,
  };
}

function constant(target: string, value: string): FieldMapping {
  return bareFieldMapping(target, { kind: 'constant', value });
}
