import { renameInExpression } from '../../expression/spelling.ts';
import { expressionOf } from '../field-rule.ts';
import { findFieldMapping, findMapping } from '../find-mapping.ts';
import { mergeNotes } from '../merge-notes.ts';
import type { ArrowEnds } from '../place.ts';
import { defaultMappingId, type FieldMapping, type Spec } from '../spec.ts';
import { editField, editMapping } from './edit-mapping.ts';
import { addArrow, removeArrow, setRule } from './field-mappings.ts';
import { nextMappingId } from './table-mappings.ts';

/**
 * Points a mapping at other tables. It keeps all its field mappings: those that no longer fit are
 * reported by the checks, and can be moved in turn.
 */
export function moveMapping(spec: Spec, id: string, from: string, to: string): Spec {
  const movedId = idAfterMove(spec, id, from, to);
  return editMapping(spec, id, (mapping) => Object.assign(mapping, { id: movedId, from, to }));
}

/** An id that names the old tables would mislead, so it follows them. One that the user chose stays. */
export function idAfterMove(spec: Spec, id: string, from: string, to: string): string {
  const mapping = findMapping(spec, id);
  if (!mapping || (mapping.from === from && mapping.to === to)) return id;
  return id.startsWith(defaultMappingId(mapping.from, mapping.to))
    ? nextMappingId(spec, from, to)
    : id;
}

/** Moves either end of a field's arrow, with its notes, and with the rule that cannot do without it. */
export function moveArrow(spec: Spec, ends: ArrowEnds, to: Omit<ArrowEnds, 'mapping'>): Spec {
  const moved = { mapping: ends.mapping, source: to.source, target: to.target };
  const before = fieldAt(spec, ends);
  const arrow = before?.arrows.find(({ source }) => source === ends.source);
  if (!arrow || (moved.source === ends.source && moved.target === ends.target)) return spec;

  const without = removeArrow(spec, ends);
  const left = fieldAt(without, ends);
  // A rule that also reads other arrows cannot leave them for another target.
  const isTiedDown = moved.target !== ends.target && (left?.arrows.length ?? 0) > 0;
  const freedRule = left?.rule || isTiedDown ? undefined : before?.rule;
  const withNotes = editField(addArrow(without, moved), moved, (field) => {
    const landed = field.arrows.find(({ source }) => source === moved.source);
    if (landed) {
      Object.assign(landed, { ...mergeNotes([landed, arrow]), completed: arrow.completed });
    }
  });
  if (!freedRule || fieldAt(withNotes, moved)?.rule) return withNotes;

  const expression = expressionOf(freedRule);
  if (expression === undefined) return setRule(withNotes, moved, freedRule);
  const renamed = {
    ...freedRule,
    expression: renameInExpression(expression, ends.source, moved.source),
  };
  return setRule(withNotes, moved, renamed);
}

function fieldAt(spec: Spec, { mapping, target }: ArrowEnds): FieldMapping | undefined {
  const found = findMapping(spec, mapping);
  return found && findFieldMapping(found, target);
}
