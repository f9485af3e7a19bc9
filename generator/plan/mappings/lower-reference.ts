import type { ReferenceFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { TableKind } from '../../../spec/target/target-model.ts';
import { lowerSetMember, orEmptySet } from '../bridges/lower-set-reference.ts';
import { lowerDateReference } from '../calendar/lower-date-reference.ts';
import { lowerBand } from '../dimensions/lower-band.ts';
import { lowerCombination } from '../dimensions/lower-combination.ts';
import { lowerVersion } from '../dimensions/lower-member.ts';
import { lowerKey } from '../expressions/lower-key.ts';
import type { Lowering } from '../expressions/lowered.ts';
import type { RowSteps } from '../expressions/row-steps.ts';
import { ID, idsTable, KEY } from '../staged-rows.ts';
import type { Planning } from '../tables/table-kinds.ts';
import { column, equal } from '../tree/scalars.ts';
import { foundOrMissed } from './found-or-missed.ts';
import { withRequirement } from './lower-fill.ts';
import type { LoweredFill } from './lowered-fill.ts';
import type { Feed } from './plan-mapping.ts';

/** What is known of the load when a mapping is planned. */
export type Surroundings = Pick<Planning, 'running' | 'tables'>;

export interface FillLowering extends Lowering, Surroundings {
  /** The mapping that the field belongs to. */
  readonly feed: Feed;
  readonly steps: RowSteps;
}

/** By the kind of the referenced table. The others are looked up by key in their `idsTable`. */
const BY_KIND: Partial<
  Record<TableKind, (fill: ReferenceFill, context: FillLowering) => LoweredFill>
> = {
  band: lowerBand,
  dimension: lowerVersion,
  minidimension: lowerCombination,
  calendar: lowerDateReference,
  group: (fill, context) => orEmptySet(fill, lowerByKey(fill, context)),
};

export function lowerReference(fill: ReferenceFill, context: FillLowering): LoweredFill {
  if (context.feed.bridge) return lowerSetMember(fill, context);
  const lower = (fill.table.kind && BY_KIND[fill.table.kind]) ?? lowerByKey;
  return withRequirement(fill, lower(fill, context), context);
}

function lowerByKey(fill: ReferenceFill, context: Lowering): LoweredFill {
  const key = lowerKey(fill.key, context);
  const as = `${fill.field.name} lookup`;
  const found = foundOrMissed(fill, context, key.value, column(ID, as));
  const input = { table: idsTable(fill.table.name), as };
  return {
    ...found,
    faults: [...key.faults, ...found.faults],
    joins: [{ kind: 'left', input, on: equal(column(KEY, as), key.value) }],
  };
}
