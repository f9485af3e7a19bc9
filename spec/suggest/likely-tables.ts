import { groupBy } from '../group-by.ts';
import type { Spec } from '../mapping/spec.ts';
import { sameName } from '../names/find-by-name.ts';
import { STEM_TABLE } from '../target/stem-table.ts';
import { NEVER_SURE } from './roles/tables.ts';
import { LIKELY_TABLE } from './suggest-tables.ts';
import type { TableSuggestion } from './suggestion.ts';

const CLEAR_LEAD = 0.05;

/** Others refer to these, so they come first, and only one source is taken for each. */
export const ENTITIES = ['care_site', 'provider', 'person', 'visit_occurrence'];

export function loadPlace(target: string): number {
  return ENTITIES.includes(target) ? ENTITIES.indexOf(target) : ENTITIES.length;
}

/** The suggestions that have no close rival, in the order in which to add them. */
export function likelyTables(tables: readonly TableSuggestion[], spec: Spec): TableSuggestion[] {
  const likely = groupBy(tables, ({ sourceTable }) => sourceTable)
    .flatMap(clearTargets)
    .filter(({ score, targetTable }) => score >= LIKELY_TABLE && !NEVER_SURE.test(targetTable));
  return groupBy(likely, ({ targetTable }) => targetTable)
    .flatMap((rivals) => {
      const { targetTable } = rivals[0];
      if (!ENTITIES.includes(targetTable) && targetTable !== 'death') return rivals;
      const isMapped = spec.mappings.some(({ to }) => sameName(to, targetTable));
      return isMapped ? [] : leader(rivals);
    })
    .sort((a, b) => loadPlace(a.targetTable) - loadPlace(b.targetTable));
}

/** A table of people gives the deaths too. The stem table is a way to the others, and no rival. */
function clearTargets(candidates: readonly TableSuggestion[]): TableSuggestion[] {
  const deaths = candidates.filter(({ targetTable }) => targetTable === 'death');
  const best = leader(
    candidates.filter(({ targetTable }) => !['death', STEM_TABLE].includes(targetTable)),
  );
  if (best[0]?.targetTable === 'person') return [...best, ...deaths];
  return candidates[0] === deaths[0] ? deaths : best;
}

function leader(rivals: readonly TableSuggestion[]): TableSuggestion[] {
  const [best, second] = rivals.toSorted((a, b) => b.score - a.score);
  return best && best.score - (second?.score ?? 0) >= CLEAR_LEAD ? [best] : [];
}
