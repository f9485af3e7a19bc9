import { castDraft, type Draft, produce } from 'immer';
import { bareFieldMapping } from '../field-rule.ts';
import { findFieldMapping, findMapping } from '../find-mapping.ts';
import { hasNotes } from '../notes.ts';
import type { FieldMapping, Spec, TableMapping } from '../spec.ts';

// Every edit returns a new spec that shares all that did not change, or the very same spec when
// there was nothing to do, as when its place no longer exists.

export function editMapping(
  spec: Spec,
  id: string,
  change: (mapping: Draft<TableMapping>) => void,
): Spec {
  // Searching a draft would make a proxy of every mapping on the way.
  const mapping = findMapping(spec, id);
  if (!mapping) return spec;
  const changed = produce(mapping, (draft) => void change(draft));
  if (changed === mapping) return spec;
  return { ...spec, mappings: spec.mappings.with(spec.mappings.indexOf(mapping), changed) };
}

/** The field's mapping is made when first needed, and removed when nothing is left in it. */
export function editField(
  spec: Spec,
  place: { readonly mapping: string; readonly target: string },
  change: (field: Draft<FieldMapping>) => void,
): Spec {
  return editMapping(spec, place.mapping, (mapping) => {
    const existing = castDraft(findFieldMapping(mapping, place.target));
    const field = existing ?? castDraft(bareFieldMapping(place.target));
    change(field);
    const isEmpty = field.arrows.length === 0 && !field.rule && !hasNotes(field);
    if (isEmpty && existing) mapping.fields.splice(mapping.fields.indexOf(existing), 1);
    if (!isEmpty && !existing) mapping.fields.push(field);
  });
}
