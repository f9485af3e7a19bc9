import { holdsConcepts } from '../../concepts/concept-field.ts';
import { spellField } from '../../expression/spelling.ts';
import type { ConceptRule, Rule } from '../../mapping/spec.ts';
import { sameName } from '../../names/find-by-name.ts';
import { parseFieldType } from '../../target/field-type.ts';
import { domainOfTable } from '../../target/stem-table.ts';
import type { Knowledge } from '../knowledge.ts';
import type { Candidate } from '../ranking/rank-fields.ts';
import type { RankedMapping } from '../ranking/rank-mapping.ts';
import { VALUE_NUMBER } from '../roles/events.ts';
import { isNumberText, sampleOf } from '../values/listed-values.ts';
import { proposeConcept } from './concepts.ts';
import { proposeDate } from './dates.ts';
import { keyFieldOf, proposeKey } from './keys.ts';
import { computed, copy, type Proposal, prose } from './proposal.ts';
import { proposeReference } from './references.ts';

/** The whole rule for an arrow. */
export function proposeRule(
  knowledge: Knowledge,
  ranked: RankedMapping,
  candidate: Candidate,
): Proposal {
  const own = proposeAfresh(knowledge, ranked, candidate);
  return own.isSure && own.logic === undefined ? own : (reuseRule(ranked, candidate) ?? own);
}

/** The rule that the user gave a field of the same name, if it covers this one's values too. */
function reuseRule(ranked: RankedMapping, { column, slot }: Candidate): Proposal | undefined {
  const precedent = ranked
    .precedentsOf(column)
    .find((it) => it.slot.role === slot.role && it.slot.form === slot.form);
  const rule = precedent?.written.rule;
  if (!precedent || (rule?.kind !== 'values' && rule?.kind !== 'concept') || rule.expression) {
    return undefined;
  }
  const isSameField = precedent.slot.field.name === slot.field.name;
  const fitsDomain = (concept: ConceptRule): boolean =>
    isSameField || !(concept.domain || domainOfTable(ranked.target.name));
  const isSure =
    rule.kind === 'concept'
      ? fitsDomain(rule) && !rule.vocabularyFrom && !rule.label
      : isSameField && hasEntries(rule, sampleOf(column.profile));
  return isSure || isSameField
    ? { summary: `the rule of ${precedent.mapping.id}`, isSure, rule }
    : undefined;
}

function hasEntries({ entries }: Rule & { kind: 'values' }, values: readonly string[]): boolean {
  return values.every((value) => entries.some(({ from }) => from === value));
}

function proposeAfresh(
  knowledge: Knowledge,
  ranked: RankedMapping,
  candidate: Candidate,
): Proposal {
  const { column, slot } = candidate;
  const { field } = slot;
  if (holdsConcepts(field)) {
    // A bare `concept_id` is of the source's own dictionary, as in OpenMRS.
    const isOwnConcept =
      sameName(column.field.name, field.name) && !/^concept_id$/i.test(field.name);
    return isOwnConcept ? copy(true) : proposeConcept(candidate, ranked.target.name);
  }
  if (field.references) {
    return proposeReference(knowledge, ranked, candidate, field.references.table);
  }

  const type = parseFieldType(field.type);
  const isWhole = type.kind === 'integer' || type.kind === 'bigint';
  const canBeKey = isWhole || field.role === 'natural key';
  if (canBeKey && field === keyFieldOf(ranked.target, knowledge.model)) {
    return proposeKey(knowledge, ranked, candidate);
  }
  if (slot.role?.holds === 'date' || type.kind.startsWith('date')) {
    return proposeDate(ranked, candidate);
  }
  // The result is kept as written in one field, and as a string only where the analyst says so.
  if (/^value_as_string$/i.test(field.name)) return copy(false);
  if (type.kind === 'text') {
    return copy((column.profile?.maxLength ?? 0) <= (type.length ?? Number.POSITIVE_INFINITY));
  }
  if (isWhole && slot.role?.holds === 'id') return prose(`Find the id for ${column.field.name}.`);
  return proposeNumber(candidate, isWhole);
}

function proposeNumber({ column, slot }: Candidate, isWhole: boolean): Proposal {
  const { stores, profile, field } = column;
  if (stores === 'integer' || stores === 'number') return copy(stores === 'integer' || !isWhole);
  const values = sampleOf(profile);
  // Without a format, 5,5 is no number.
  const isReadable = !!field.format || !values.some((it) => isNumberText(it) && it.includes(','));
  // A result in words is kept in the field for the source's value.
  if (slot.role === VALUE_NUMBER) {
    return computed(`try_cast(${spellField(field.name)} as number)`, isReadable);
  }
  return copy(values.length > 0 && values.every(isNumberText) && isReadable && !isWhole);
}
