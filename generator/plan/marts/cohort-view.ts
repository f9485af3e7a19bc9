import { idFieldOf } from '../../../spec/target/id-field.ts';
import { type FieldPath, hopOf } from '../../../spec/warehouse/marts/field-path.ts';
import type { Mart } from '../../../spec/warehouse/marts/resolve-mart.ts';
import { hasSpecialMembers } from '../../../spec/warehouse/special-members.ts';
import type { PlannedView } from '../plan.ts';
import { call, integer } from '../tree/scalars.ts';
import { martQuery } from './mart-query.ts';
import { inTarget, starColumn } from './star-rows.ts';

/** "Unknown" and "not applicable", whose ids are negative, are no members of a cohort. */
export function cohortView(mart: Mart): PlannedView {
  const id = memberId(mart);
  const where = id && call('>=', starColumn(id), integer(0));
  return { name: mart.table.name, query: martQuery(mart, inTarget, { where }) };
}

/** The id of the member that the first field names, by its natural key or by that id. */
function memberId({ fields: [first], origin, model }: Mart): FieldPath | undefined {
  const path = first?.field.measure ? undefined : first?.path;
  if (!path) return undefined;
  const referenced = hopOf(path.field, model)?.table;
  if (referenced) return hasSpecialMembers(referenced) ? path : undefined;
  const table = path.hops.at(-1)?.table ?? origin;
  const field = hasSpecialMembers(table) ? idFieldOf(table, model) : undefined;
  const isKey = path.field === field || path.field.role === 'natural key';
  return field && isKey ? { hops: path.hops, field } : undefined;
}
