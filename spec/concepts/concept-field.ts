import type { Named } from '../names/named.ts';
import type { TargetField } from '../target/target-model.ts';

/** For fields to which their model gives no domain, as in CDM 4 and in custom models. */
const DOMAIN_BY_NAME: readonly (readonly [RegExp, string])[] = [
  [/(?<!metadata_|definition_)type_concept_id$/, 'Type Concept'],
  [/^gender_concept_id$/, 'Gender'],
  [/^race_concept_id$/, 'Race'],
  [/^ethnicity_concept_id$/, 'Ethnicity'],
  [/^(visit|visit_detail|place_of_service)_concept_id$/, 'Visit'],
  [/^(admitt(ed_from|ing_source)|discharged?_to)_concept_id$/, 'Visit'],
  [/^condition_status_concept_id$/, 'Condition Status'],
  [/^cost_concept_id$/, 'Cost'],
  [/^plan_concept_id$/, 'Plan'],
  [/^currency_concept_id$/, 'Currency'],
  [/^operator_concept_id$/, 'Meas Value Operator'],
  [/^route_concept_id$/, 'Route'],
  [/unit_concept_id$/, 'Unit'],
];

export function holdsConcepts(field: TargetField): boolean {
  return /concept_id(_\d)?$/i.test(field.name) || field.references?.table === 'concept';
}

/** Whatever the source's code stands for. An admitting source is a place, with a standard concept. */
export function holdsSourceConcepts({ name }: Named): boolean {
  return /(?<!admitting_)source_concept_id$/i.test(name);
}

/** The domains from which the field takes its concepts. Empty where any will do. */
export function domainsOf(field: TargetField): string[] {
  const name = field.name.toLowerCase();
  const domains = field.domain ?? DOMAIN_BY_NAME.find(([pattern]) => pattern.test(name))?.[1];
  return domains?.split(',').map((domain) => domain.trim()) ?? [];
}
