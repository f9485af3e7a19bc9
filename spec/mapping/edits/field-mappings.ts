import { castDraft } from 'immer';
import { inputTable } from '../../relations/tables.ts';
import { expressionOf, fieldsNamedIn, withArrowsOfRule } from '../field-rule.ts';
import { findMapping } from '../find-mapping.ts';
import { hasNotes } from '../notes.ts';
import type { ArrowEnds } from '../place.ts';
import { NO_NOTES, type Rule, type SourceTable, type Spec } from '../spec.ts';
import { editField } from './edit-mapping.ts';

export function addArrow(spec: Spec, ends: ArrowEnds): Spec {
  return editField(spec, ends, (field) => {
    if (field.arrows.some((arrow) => arrow.source === ends.source)) return;
    field.arrows.push({ source: ends.source, ...NO_NOTES });
  });
}

/** A rule that cannot do without the arrow goes with it. */
export function removeArrow(spec: Spec, ends: ArrowEnds): Spec {
  const table = sourceTableOf(spec, ends.mapping);
  return editField(spec, ends, (field) => {
    const index = field.arrows.findIndex((arrow) => arrow.source === ends.source);
    if (index < 0) return;
    field.arrows.splice(index, 1);
    const expression = expressionOf(field.rule);
    const ruleNeededIt =
      expression === undefined
        ? field.arrows.length === 0 && field.rule?.kind !== 'constant'
        : fieldsNamedIn(expression, table).includes(ends.source);
    if (ruleNeededIt) field.rule = undefined;
  });
}

/**
 * Arrows follow an expression: it draws one from each field that it names, and takes away those
 * that the expression before it named, unless they have notes.
 */
export function setRule(
  spec: Spec,
  place: { readonly mapping: string; readonly target: string },
  rule: Rule | undefined,
): Spec {
  const table = sourceTableOf(spec, place.mapping);
  return editField(spec, place, (field) => {
    const replaced = expressionOf(rule) === undefined ? undefined : expressionOf(field.rule);
    const stale = fieldsNamedIn(replaced ?? '', table);
    const kept = field.arrows.filter((arrow) => hasNotes(arrow) || !stale.includes(arrow.source));
    field.arrows = withArrowsOfRule(kept, rule, table);
    field.rule = castDraft(rule);
  });
}

function sourceTableOf(spec: Spec, id: string): SourceTable | undefined {
  const mapping = findMapping(spec, id);
  return mapping && inputTable(spec, mapping);
}
