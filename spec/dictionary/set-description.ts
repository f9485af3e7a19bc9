import { produce } from 'immer';
import type { Spec } from '../mapping/spec.ts';
import { findByName } from '../names/find-by-name.ts';

/** A source table, or one of its fields. */
export interface SourcePlace {
  readonly table: string;
  readonly field?: string;
}

export function setDescription(
  spec: Spec,
  { table, field }: SourcePlace,
  description: string,
): Spec {
  return produce(spec, ({ source }) => {
    const found = findByName(source, table);
    const item = field === undefined ? found : findByName(found?.fields ?? [], field);
    if (item) item.description = description;
  });
}
