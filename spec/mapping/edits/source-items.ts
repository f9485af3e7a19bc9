import { produce } from 'immer';
import { findByName } from '../../names/find-by-name.ts';
import type { SourceField, Spec } from '../spec.ts';

/** A source table, or one of its fields. */
export interface SourceItem {
  readonly table: string;
  readonly field?: string;
}

export function editSourceItem(
  spec: Spec,
  place: SourceItem,
  change: Partial<Pick<SourceField, 'description' | 'comment' | 'optional' | 'format'>>,
): Spec {
  // Searching a draft of the whole spec would make a proxy of every table on the way.
  const table = findByName(spec.source, place.table);
  if (!table) return spec;
  const changed = produce(table, (draft) => {
    const item = place.field === undefined ? draft : findByName(draft.fields, place.field);
    if (item) Object.assign(item, change);
  });
  if (changed === table) return spec;
  return { ...spec, source: spec.source.with(spec.source.indexOf(table), changed) };
}

export function setDescription(spec: Spec, place: SourceItem, description: string): Spec {
  return editSourceItem(spec, place, { description });
}

/** Says whether the load may find the source without this table, or without this field of it. */
export function setOptional(spec: Spec, place: SourceItem, isOptional: boolean): Spec {
  return editSourceItem(spec, place, { optional: isOptional || undefined });
}

/** An empty format removes it. */
export function setFormat(spec: Spec, table: string, field: string, format: string): Spec {
  return editSourceItem(spec, { table, field }, { format: format || undefined });
}
