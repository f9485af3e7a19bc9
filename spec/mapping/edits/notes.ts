import { type Draft, produce } from 'immer';
import { findByName } from '../../names/find-by-name.ts';
import { commentAt } from '../notes.ts';
import type { MappingPlace, Place } from '../place.ts';
import type { Notes, Spec } from '../spec.ts';
import { editField, editMapping } from './edit-mapping.ts';
import { editSourceItem } from './source-items.ts';

export function setLogic(spec: Spec, place: MappingPlace, logic: string): Spec {
  return setNotes(spec, place, { logic });
}

export function setCompleted(spec: Spec, place: MappingPlace, completed: boolean): Spec {
  return setNotes(spec, place, { completed });
}

export function setComment(spec: Spec, place: Place, comment: string): Spec {
  if (commentAt(spec, place) === comment) return spec;
  if ('mapping' in place) return setNotes(spec, place, { comment });
  if (place.kind.startsWith('source')) return editSourceItem(spec, place, { comment });
  const field = 'field' in place ? place.field : undefined;
  return produce(spec, (draft) => setTargetComment(draft, place.table, field, comment));
}

function setNotes(spec: Spec, place: MappingPlace, change: Partial<Notes>): Spec {
  if (place.kind === 'mapping') {
    return editMapping(spec, place.mapping, (mapping) => Object.assign(mapping, change));
  }
  return editField(spec, place, (field) => {
    const notes =
      place.kind === 'field' ? field : field.arrows.find(({ source }) => source === place.source);
    if (notes) Object.assign(notes, change);
  });
}

/** Only tables and fields with something to say are listed. */
function setTargetComment(
  draft: Draft<Spec>,
  tableName: string,
  fieldName: string | undefined,
  comment: string,
): void {
  const blank = { name: tableName, comment: '', fieldOrder: [], fields: [] };
  const table = findOrAdd(draft.targetNotes, blank);
  const item =
    fieldName === undefined ? table : findOrAdd(table.fields, { name: fieldName, comment });
  item.comment = comment;
  table.fields = table.fields.filter((field) => field.comment !== '');
  draft.targetNotes = draft.targetNotes.filter(
    (note) => note.comment !== '' || note.fields.length > 0 || note.fieldOrder.length > 0,
  );
}

function findOrAdd<Item extends { name: string }>(items: Item[], fresh: NoInfer<Item>): Item {
  const existing = findByName(items, fresh.name);
  if (!existing) items.push(fresh);
  return existing ?? fresh;
}
