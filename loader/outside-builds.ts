import type { LoadPlan } from '../generator/plan/plan-load.ts';
import type { TableName } from '../generator/plan/tree/nodes.ts';

/**
 * The tables that the plan names anywhere but in its builds: for its checks, its publishing, or
 * whatever it may come to have. A plan is plain data, so one pass over its JSON finds them all.
 */
export function namedOutsideBuilds(plan: LoadPlan): TableName[] {
  const tables = plan.tables.map((table) => ({ ...table, build: [] }));
  const named: TableName[] = [];
  JSON.stringify({ ...plan, tables, previews: [] }, (_key, part: Partial<TableName> | null) => {
    if (part?.area && part.name) named.push({ area: part.area, name: part.name });
    return part;
  });
  return named;
}
