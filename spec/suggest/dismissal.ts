import { findFieldMapping } from '../mapping/find-mapping.ts';
import type { Spec, TableMapping } from '../mapping/spec.ts';
import type { AnySuggestion } from './suggestion.ts';

/** How the spec's `dismissed` names a suggestion. It holds names, and never a value. */
function nameOf(suggestion: AnySuggestion): string {
  const { sourceTable, targetTable } = suggestion;
  if (!('mapping' in suggestion)) return `${sourceTable} to ${targetTable}`;
  const from =
    'sourceField' in suggestion ? `${sourceTable}.${suggestion.sourceField}` : sourceTable;
  return `${from} to ${targetTable}.${suggestion.targetField ?? 'where'}`;
}

/** They are not suggested again, here or on the command line. */
export function dismiss(spec: Spec, suggestions: readonly AnySuggestion[]): Spec {
  const dismissed = new Set([...(spec.dismissed ?? []), ...suggestions.map(nameOf)]);
  return dismissed.size === (spec.dismissed?.length ?? 0)
    ? spec
    : { ...spec, dismissed: [...dismissed] };
}

/** Whether the user has given the target field an arrow, a rule or logic. */
export function isWrittenFor(mapping: TableMapping, target: string): boolean {
  const written = findFieldMapping(mapping, target);
  return (
    written !== undefined && (written.arrows.length > 0 || !!written.rule || written.logic !== '')
  );
}

/** A test of whether a suggestion is neither dismissed nor overtaken by what the spec has now. */
export function isStillOpen(spec: Spec): (suggestion: AnySuggestion) => boolean {
  const dismissed = new Set(spec.dismissed);
  const mapped = new Set(spec.mappings.map(({ from }) => from));
  const mappings = new Map(spec.mappings.map((mapping) => [mapping.id, mapping]));
  return (suggestion) => {
    if (dismissed.size > 0 && dismissed.has(nameOf(suggestion))) return false;
    if (!('mapping' in suggestion)) return !mapped.has(suggestion.sourceTable);
    const mapping = mappings.get(suggestion.mapping);
    if (mapping?.from !== suggestion.sourceTable || mapping.to !== suggestion.targetTable) {
      return false;
    }
    const { targetField } = suggestion;
    if ('sourceField' in suggestion && suggestion.isBesideOthers) {
      const { rule, arrows = [] } = findFieldMapping(mapping, suggestion.targetField) ?? {};
      return !rule && !arrows.some(({ source }) => source === suggestion.sourceField);
    }
    return targetField === undefined
      ? mapping.where === undefined
      : !isWrittenFor(mapping, targetField);
  };
}
