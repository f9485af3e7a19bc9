import { produce } from 'immer';
import { findByName } from '../../names/find-by-name.ts';
import type { Spec } from '../spec.ts';

/** An empty format removes it. */
export function setFormat(spec: Spec, table: string, field: string, format: string): Spec {
  return produce(spec, ({ source }) => {
    const found = findByName(findByName(source, table)?.fields ?? [], field);
    if (found) found.format = format || undefined;
  });
}
