import type { ReferenceFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import {
  hasSpecialMembers,
  NOT_APPLICABLE,
  UNKNOWN,
} from '../../../spec/warehouse/special-members.ts';
import { type Lowering, subjectOf } from '../expressions/lowered.ts';
import type { Scalar } from '../tree/nodes.ts';
import { all, choose, integer, isNotNull, isNull } from '../tree/scalars.ts';
import { type LoweredFill, onMiss } from './lowered-fill.ts';

/** The id that was found for a key, and otherwise a special member or what `missing` asks for. */
export function foundOrMissed(
  fill: ReferenceFill,
  context: Lowering,
  key: Scalar,
  id: Scalar,
  reason = missReason(fill),
): LoweredFill {
  const miss = onMiss(fill.missing, context, all(isNull(id), isNotNull(key)), reason);
  if (!hasSpecialMembers(fill.table)) return { ...miss, value: id };
  const special = [
    { when: isNull(key), result: integer(NOT_APPLICABLE) },
    ...(fill.missing === 'unknown' ? [{ when: isNull(id), result: integer(UNKNOWN) }] : []),
  ];
  return { ...miss, value: choose(special, id) };
}

export function missReason({ key, table }: ReferenceFill): string {
  return `${subjectOf(...key)} does not match any row loaded into ${table.name}`;
}
