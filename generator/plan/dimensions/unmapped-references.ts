import { NOWHERE } from '../../../spec/expression/unwritten.ts';
import type { Fill, ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { NO_NOTES } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import type { TargetField, TargetModel } from '../../../spec/target/target-model.ts';
import { isFilledByWarren, needsNoMapping } from '../../../spec/warehouse/filled-by-warren.ts';
import { hasSpecialMembers, NOT_APPLICABLE } from '../../../spec/warehouse/special-members.ts';
import type { Feed } from '../mappings/plan-mapping.ts';

/** A foreign key that the mapping leaves out is not applicable, where the load has that member. */
export function withUnmappedReferences(
  feed: Feed,
  running: readonly ResolvedMapping[],
  model: TargetModel,
): Feed {
  const { target, fills, bridge } = feed;
  if (!target || bridge) return feed;
  const isLeftOut = (field: TargetField): boolean => {
    const parent = field.references && findByName(model.tables, field.references.table);
    if (!parent || !hasSpecialMembers(parent) || isFilledByWarren(field, target)) return false;
    const isLoaded =
      running.some((each) => (each.bridge?.group ?? each.target) === parent) ||
      (needsNoMapping(parent) && parent.kind !== 'group');
    return isLoaded && !fills.some((fill) => fill.field === field);
  };
  const added = target.fields.filter(isLeftOut).map(
    (field): Fill => ({
      kind: 'value',
      field,
      written: { ...NO_NOTES, target: field.name, arrows: [] },
      value: { kind: 'literal', type: 'integer', value: String(NOT_APPLICABLE), ...NOWHERE },
      isImplied: true,
    }),
  );
  return added.length > 0 ? { ...feed, fills: [...fills, ...added] } : feed;
}
