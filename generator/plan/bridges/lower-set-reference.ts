import type { ReferenceFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { NOT_APPLICABLE } from '../../../spec/warehouse/special-members.ts';
import { lowerOwnMember } from '../dimensions/lower-member.ts';
import { lowerKey } from '../expressions/lower-key.ts';
import { subjectOf } from '../expressions/lowered.ts';
import type { FillLowering } from '../mappings/lower-reference.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import { filtered } from '../staged-rows.ts';
import { call, integer, isNull } from '../tree/scalars.ts';

/** In a mapping into a bridge, the field holds the member's key until the groups are known. */
export function lowerSetMember(fill: ReferenceFill, context: FillLowering): LoweredFill {
  const key =
    fill.missing === 'infer' ? lowerOwnMember(fill, context) : lowerKey(fill.key, context);
  const reason = `${context.purpose}: ${subjectOf(...fill.key)} is empty, so there is no member to add`;
  // After the faults, since a key that cannot be read is empty too.
  return { ...key, faults: [...key.faults, { when: isNull(key.value), result: filtered(reason) }] };
}

/** An owner without rows has the empty set, which is no miss unless `missing` says so. */
export function orEmptySet({ written }: ReferenceFill, found: LoweredFill): LoweredFill {
  if (written.rule?.kind === 'reference' && written.rule.missing) return found;
  const value = call('coalesce', found.value, integer(NOT_APPLICABLE));
  return { value, faults: found.faults, joins: found.joins };
}
