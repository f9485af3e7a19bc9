import { applyChanges, type SpecChange } from '../mapping/edits/spec-change.ts';
import { nextMappingId } from '../mapping/edits/table-mappings.ts';
import { findMapping } from '../mapping/find-mapping.ts';
import type { Spec } from '../mapping/spec.ts';
import { withStemTable } from '../mapping/with-stem-table.ts';
import { domainOfTable, STEM_TABLE } from '../target/stem-table.ts';
import type { Knowledge } from './knowledge.ts';
import { confidentOf, suggestFields } from './suggest-fields.ts';
import type { FieldSuggestion, RuleSuggestion } from './suggestion.ts';

/** Confident suggestions, and the spec with them. */
export interface Draft {
  readonly spec: Spec;
  readonly changes: readonly SpecChange[];
  readonly applied: readonly (FieldSuggestion | RuleSuggestion)[];
}

/** Their codes are all of one domain. */
const OF_DRUGS = ['RxNorm', 'ATC', 'CVX'];

/** Rankings are kept for each `Knowledge`, so one that has not changed stays the same object. */
export function withSpec(knowledge: Knowledge, spec: Spec): Knowledge {
  const model = withStemTable(knowledge.model, spec);
  const isSame = spec === knowledge.spec && model === knowledge.model;
  return isSame ? knowledge : { ...knowledge, spec, model };
}

/**
 * A new mapping with its confident fields. Most code systems span domains: a list of conditions
 * holds observations too. Such a table goes through the stem table, which drops and misfiles none.
 */
export function draftMapping(knowledge: Knowledge, from: string, to: string): Draft {
  const direct = addAndFill(knowledge, { kind: 'add-mapping', from, to });
  const spansDomains = direct.changes.some((change) => {
    const rule = change.kind === 'fill' ? change.rule : undefined;
    return rule?.kind === 'concept' && rule.vocabularies.some((it) => !OF_DRUGS.includes(it));
  });
  if (!spansDomains || !domainOfTable(to)) return direct;
  return addAndFill(knowledge, { kind: 'add-mapping', from, to: STEM_TABLE, fallback: to });
}

function addAndFill(knowledge: Knowledge, added: SpecChange & { kind: 'add-mapping' }): Draft {
  const id = nextMappingId(knowledge.spec, added.from, added.to);
  const filled = fillMapping(withSpec(knowledge, applyChanges(knowledge.spec, [added])), id);
  return { ...filled, changes: [added, ...filled.changes] };
}

export function fillMapping(knowledge: Knowledge, id: string): Draft {
  const mapping = findMapping(knowledge.spec, id);
  const applied = mapping ? confidentOf(suggestFields(knowledge, mapping)) : [];
  const changes = applied.flatMap((suggestion) => suggestion.changes);
  return { spec: applyChanges(knowledge.spec, changes), changes, applied };
}
