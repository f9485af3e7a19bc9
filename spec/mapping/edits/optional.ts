import { produce } from 'immer';
import { findByName } from '../../names/find-by-name.ts';
import type { Spec } from '../spec.ts';

/** Says whether the load may find the source without this table, or without this field of it. */
export function setOptional(
  spec: Spec,
  place: { readonly table: string; readonly field?: string },
  isOptional: boolean,
): Spec {
  return produce(spec, ({ source }) => {
    const table = findByName(source, place.table);
    const item = place.field === undefined ? table : findByName(table?.fields ?? [], place.field);
    if (item) item.optional = isOptional || undefined;
  });
}
