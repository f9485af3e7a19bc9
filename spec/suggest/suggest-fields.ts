import { findFieldMapping } from '../mapping/find-mapping.ts';
import type { TableMapping } from '../mapping/spec.ts';
import { expandPreset } from '../relations/presets.ts';
import { isStillOpen, isWrittenFor } from './dismissal.ts';
import type { Knowledge } from './knowledge.ts';
import type { Candidate } from './ranking/rank-fields.ts';
import { rankMapping } from './ranking/rank-mapping.ts';
import { type Slot, slotsOf } from './roles/slots.ts';
import { completeMapping } from './rules/complete-mapping.ts';
import type { Proposal } from './rules/proposal.ts';
import { proposeRule } from './rules/propose-rule.ts';
import {
  type FieldSuggestion,
  type MappingSuggestions,
  MOST_CANDIDATES,
  type RuleSuggestion,
  rounded,
} from './suggestion.ts';

const BESIDE_OTHERS: Proposal = { summary: 'one more arrow into it', isSure: false };

/** No suggestion replaces what the user has written. */
export function suggestFields(knowledge: Knowledge, mapping: TableMapping): MappingSuggestions {
  const ranked = rankMapping(knowledge, mapping);
  if (!ranked) return { fields: [], furtherFields: [], rules: [] };

  const { slots } = slotsOf(ranked.target);
  const whole = expandPreset(mapping, knowledge.model);
  const isFilled = ({ field }: Slot): boolean =>
    isWrittenFor(whole, field.name) || (field.role === 'natural key' && whole.key.length > 0);
  const open = new Set(slots.filter((slot) => !isFilled(slot)));
  const drawn = slots.flatMap(({ field, role }) =>
    (findFieldMapping(whole, field.name)?.arrows ?? []).map(({ source }) => ({ source, role })),
  );
  const isOffered = isStillOpen({ ...knowledge.spec, mappings: [mapping] });

  function suggest(candidate: Candidate): FieldSuggestion {
    const { column, slot, isClear } = candidate;
    // Where the user has chosen the source of a role, no other field is sure of it.
    const isTaken = drawn.some(
      ({ source, role }) => role && role === slot.role && source !== column.field.name,
    );
    const proposal =
      open.has(slot) && ranked ? proposeRule(knowledge, ranked, candidate) : BESIDE_OTHERS;
    return suggestionOf(mapping, { ...candidate, isClear: isClear && !isTaken }, proposal);
  }
  // `dx2` goes where `dx1` went, as long as no rule there would be upset by a second arrow.
  const shared = new Set(
    slots.filter(({ role, field }) => role?.isShared && !findFieldMapping(whole, field.name)?.rule),
  );
  const hasRoom = ({ slot }: Candidate): boolean => open.has(slot) || shared.has(slot);
  const isMapped = (candidates: readonly Candidate[]): boolean =>
    drawn.some(({ source }) => source === candidates[0]?.column.field.name);

  const fields = ranked.candidates
    .filter((all) => !isMapped(all))
    .flatMap((all) => all.filter(hasRoom).slice(0, MOST_CANDIDATES).map(suggest))
    .filter(isOffered);
  const furtherFields = ranked.candidates
    .filter(isMapped)
    .flatMap((all) => all.filter(({ slot, isClear }) => isClear && open.has(slot)).map(suggest))
    .filter((suggestion) => suggestion.confident && isOffered(suggestion));

  const filled = [...fields, ...furtherFields].flatMap((it) =>
    it.confident ? it.targetField : [],
  );
  const unfilled = [...open].filter(({ field }) => field.required && !filled.includes(field.name));
  return {
    fields,
    furtherFields,
    rules: completeMapping(knowledge, ranked, unfilled).filter(isOffered),
  };
}

function suggestionOf(
  { id: mapping, from, to }: TableMapping,
  { column, slot, score, reason, isClear }: Candidate,
  proposal: Proposal,
): FieldSuggestion {
  const { summary, isSure, rule, logic, changes = [] } = proposal;
  const source = column.field.name;
  const target = slot.field.name;
  return {
    mapping,
    sourceTable: from,
    sourceField: source,
    targetTable: to,
    targetField: target,
    score: rounded(score),
    reason,
    confident: isClear && isSure && column.profile?.fractionEmpty !== 1,
    rule: summary,
    ...(proposal === BESIDE_OTHERS && { isBesideOthers: true }),
    changes: [...changes, { kind: 'fill', mapping, source, target, rule, logic }],
  };
}

export function confidentOf(all: MappingSuggestions): (FieldSuggestion | RuleSuggestion)[] {
  return [...all.fields, ...all.furtherFields, ...all.rules].filter(({ confident }) => confident);
}
