import { findByName } from '../names/find-by-name.ts';
import { findFieldMapping, findMapping } from './find-mapping.ts';
import type { MappingPlace, Place } from './place.ts';
import type { Notes, Spec } from './spec.ts';

export function hasNotes(notes: Notes): boolean {
  return notes.logic !== '' || notes.comment !== '' || notes.completed;
}

export function notesAt(spec: Spec, place: MappingPlace): Notes | undefined {
  const mapping = findMapping(spec, place.mapping);
  if (!mapping || place.kind === 'mapping') return mapping;
  const field = findFieldMapping(mapping, place.target);
  if (!field || place.kind === 'field') return field;
  return field.arrows.find((arrow) => arrow.source === place.source);
}

export function commentAt(spec: Spec, place: Place): string {
  if ('mapping' in place) return notesAt(spec, place)?.comment ?? '';
  const tables: readonly Commented[] = place.kind.startsWith('source')
    ? spec.source
    : spec.targetNotes;
  const table = findByName(tables, place.table);
  return ('field' in place ? findByName(table?.fields ?? [], place.field) : table)?.comment ?? '';
}

interface Commented {
  readonly name: string;
  readonly comment: string;
  readonly fields?: readonly Commented[];
}
