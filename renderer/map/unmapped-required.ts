import memoize from 'memoize';
import { findFieldMapping } from '../../spec/mapping/find-mapping.ts';
import type { ResolvedMapping } from '../../spec/mapping/resolve/resolved-mapping.ts';
import type { TableMapping } from '../../spec/mapping/spec.ts';
import { toBeFilled } from '../../spec/target/stem-table.ts';
import { isRequired, type TargetField } from '../../spec/target/target-model.ts';
import { isFilledByWarren } from '../../spec/warehouse/filled-by-warren.ts';

/** Whether the mapping says where the field's value comes from, if only by an arrow. */
export function isFilled(field: TargetField, resolved: ResolvedMapping): boolean {
  const { mapping, id, target, bridge } = resolved;
  if (id?.isNumbered && id.field.name === field.name) return true;
  if (bridge?.groupField.name === field.name || (target && isFilledByWarren(field, target))) {
    return true;
  }
  const mapped = findFieldMapping(mapping, field.name);
  return mapped !== undefined && (mapped.arrows.length > 0 || mapped.rule !== undefined);
}

/** The resolved mapping has its preset written out, and the written one has not. */
export function isFilledByPreset(
  resolved: ResolvedMapping | undefined,
  written: TableMapping,
  target: string,
): boolean {
  if (!written.preset || !resolved || findFieldMapping(written, target)) return false;
  return findFieldMapping(resolved.mapping, target) !== undefined;
}

export function unmappedRequired(resolved: ResolvedMapping | undefined): readonly TargetField[] {
  return resolved ? unmappedIn(resolved) : [];
}

// Every edit draws the tables anew, and changes one mapping of perhaps thousands.
const unmappedIn = memoize(
  (resolved: ResolvedMapping): TargetField[] => {
    const fields = resolved.target ? toBeFilled(resolved.target).fields : [];
    return fields.filter((field) => isRequired(field) && !isFilled(field, resolved));
  },
  { cache: new WeakMap() },
);
