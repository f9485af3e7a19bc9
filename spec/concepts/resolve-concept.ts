import { asText, FormatError } from '../expression/convert.ts';
import { ExpressionError } from '../expression/syntax.ts';
import type { Typed } from '../expression/typed.ts';
import { mistake } from '../expression/unwritten.ts';
import { declaredType, isNumeric } from '../expression/value-type.ts';
import type { ConceptFill, Fill, FillRule } from '../mapping/resolve/resolved-mapping.ts';
import { type Names, typedExpression } from '../mapping/resolve/typed-expression.ts';
import type { ConceptRule } from '../mapping/spec.ts';
import { domainOfTable, STEM_FIELDS, STEM_TABLE } from '../target/stem-table.ts';
import { isRequired, type TargetField, type TargetTable } from '../target/target-model.ts';
import { domainsOf } from './concept-field.ts';
import { conceptFileOf, leavesFolder, namesVocabulary } from './concept-lookup.ts';

/** Throws an `ExpressionError` for a rule that cannot fill the field. `code` is text. */
export function resolveConcept(
  rule: ConceptRule,
  code: Typed,
  field: TargetField,
  names: Names,
): FillRule {
  const fault = faultIn(rule, field);
  if (fault) throw mistake(fault);
  const { vocabularies, usagi, sourceToConceptMap, concept: role, domain, several, missing } = rule;
  const vocabularyFrom = optionalText('vocabularyFrom', rule.vocabularyFrom, names);
  return {
    kind: 'concept',
    lookup: { code, vocabularies, vocabularyFrom, usagi, sourceToConceptMap },
    role,
    domain,
    label: optionalText('label', rule.label, names),
    several,
    fansOut: false,
    missing,
  };
}

function faultIn(rule: ConceptRule, field: TargetField): string | undefined {
  const { usagi, sourceToConceptMap: map } = rule;
  const file = conceptFileOf(rule);
  if (!isNumeric(declaredType(field.type))) {
    return `A concept's id is a whole number, and this field is ${field.type}. Give it another rule.`;
  }
  if (usagi && map) return 'It has both "usagi" and "sourceToConceptMap". Keep one of them.';
  if (!namesVocabulary(rule) && !file) {
    return map
      ? 'Say which rows of source_to_concept_map it takes: give their source_vocabulary_id in "vocabulary".'
      : 'Say where its codes are looked up: give a vocabulary, such as SNOMED, or a Usagi file.';
  }
  if (file && leavesFolder(file)) {
    return `A spec reads files only from its own folder. Put ${file} there, and give its path from there.`;
  }
  if (map && (rule.concept === 'value' || rule.concept === 'unit')) {
    return `A source_to_concept_map has no ${rule.concept} concepts. Use Usagi's save file in "usagi".`;
  }
  if (rule.missing === 'empty' && isRequired(field)) {
    return 'It is required, so it cannot be empty. Without "missing", an unmapped code gets concept 0.';
  }
  return undefined;
}

/** A mistake is shown in the rule's main expression, so one in these says where it is. */
function optionalText(option: string, text: string | undefined, names: Names): Typed | undefined {
  if (!text) return undefined;
  try {
    return asText(typedExpression(text, names));
  } catch (error) {
    if (!(error instanceof ExpressionError) || error instanceof FormatError) throw error;
    throw mistake(`In "${option}": ${error.message}`);
  }
}

/**
 * One field of a mapping gives a row for each concept: the one that says so, or else that of the
 * event itself. A unit or a gender with two concepts is no reason for a second event or person.
 */
export function withFanOut(fills: readonly Fill[], target: TargetTable): Fill[] {
  const concepts = fills.filter((fill) => fill.kind === 'concept');
  const main =
    concepts.find(({ several }) => several === 'rows') ??
    concepts.find((fill) => !fill.several && isEventConcept(fill, target));
  return fills.map((fill) => (fill === main ? { ...main, fansOut: true } : fill));
}

function isEventConcept({ role, field }: ConceptFill, target: TargetTable): boolean {
  if (role !== 'standard') return false;
  if (field.name === STEM_FIELDS.concept) return true;
  const domain = domainOfTable(target.name);
  if (domain) return field.name === `${domain.toLowerCase()}_concept_id`;
  // The CDM's other fields all say that they reference `concept`, so this is a custom model's.
  return !field.references && domainsOf(field).length === 0 && target.name !== STEM_TABLE;
}
