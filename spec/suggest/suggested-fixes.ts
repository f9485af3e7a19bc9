import { formatFixes } from '../mapping/check/fixes.ts';
import type { Fix, Problem } from '../mapping/check/problem.ts';
import { findFieldMapping, findMapping } from '../mapping/find-mapping.ts';
import type { TableMapping } from '../mapping/spec.ts';
import { findByName, sameName } from '../names/find-by-name.ts';
import { isAmbiguous } from '../profile/ambiguous-format.ts';
import type { Knowledge } from './knowledge.ts';
import { rankMapping } from './ranking/rank-mapping.ts';
import { proposeRule } from './rules/propose-rule.ts';
import { confidentOf, suggestFields } from './suggest-fields.ts';

/** A problem's own fixes, or else what the suggestions have for it. That ranks its mapping. */
export function fixesFor(knowledge: Knowledge, problem: Problem): readonly Fix[] {
  const { fixes = [], place, missing } = problem;
  if (fixes.length > 0) return fixes;
  if (place.kind === 'source-field') return chooseFormat(knowledge, place.table, place.field);
  const mapping = 'mapping' in place ? findMapping(knowledge.spec, place.mapping) : undefined;
  if (mapping && missing) return fillRequired(knowledge, mapping, missing);
  return mapping && place.kind === 'field' ? giveRule(knowledge, mapping, place.target) : [];
}

function chooseFormat({ spec }: Knowledge, table: string, field: string): Fix[] {
  const format = findByName(findByName(spec.source, table)?.fields ?? [], field)?.format;
  return format && isAmbiguous(format) ? formatFixes({ table, field }, format) : [];
}

function fillRequired(
  knowledge: Knowledge,
  mapping: TableMapping,
  missing: readonly string[],
): Fix[] {
  const found = confidentOf(suggestFields(knowledge, mapping)).filter(({ targetField = '' }) =>
    missing.includes(targetField),
  );
  const [only, second] = found;
  if (!only) return [];
  const label = second
    ? `Fill ${found.length} of them as suggested`
    : `Fill ${only.targetField} as suggested`;
  return [{ label, changes: found.flatMap(({ changes }) => changes) }];
}

/** For an arrow that is prose, or a copy that cannot be right. */
function giveRule(knowledge: Knowledge, mapping: TableMapping, target: string): Fix[] {
  const written = findFieldMapping(mapping, target);
  const [arrow, second] = written?.arrows ?? [];
  const ranked = arrow && !second && !written?.rule ? rankMapping(knowledge, mapping) : undefined;
  const candidate = ranked?.candidates
    .find(([best]) => best?.column.field.name === arrow?.source)
    ?.find(({ slot }) => sameName(slot.field.name, target));
  if (!ranked || !candidate) return [];
  const { rule, summary, isSure, changes = [] } = proposeRule(knowledge, ranked, candidate);
  if (!rule || (!isSure && rule.kind !== 'reference')) return [];
  return [
    {
      label: `Use ${summary}`,
      changes: [...changes, { kind: 'fill', mapping: mapping.id, target, rule }],
    },
  ];
}
