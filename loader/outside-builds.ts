import type { PlannedSource, PlannedTable, Upkeep } from '../generator/plan/plan.ts';
import type { LoadPlan } from '../generator/plan/plan-load.ts';
import type { Query, Statement, TableName } from '../generator/plan/tree/nodes.ts';
import { tablesOf, tablesReadBy } from '../generator/plan/tree/walk.ts';

/** Has a line for each part, so that a part which is added cannot be forgotten. */
type Named<Whole> = Record<keyof Whole, readonly TableName[]>;

/** The tables that the plan names anywhere but in its builds and its previews. */
export function namedOutsideBuilds(plan: LoadPlan): TableName[] {
  return ofParts<LoadPlan>({
    sources: plan.sources.flatMap(inSource),
    prepare: inStatements(plan.prepare),
    tables: plan.tables.flatMap(inTable),
    record: inStatements(plan.record),
    keys: inStatements(plan.keys),
    unmapped: plan.unmapped.flatMap(({ codes, labelled }) => inQueries(codes, labelled)),
    previews: [],
    warnings: [],
    mappings: [],
    generated: [],
    stem: [],
    without: [],
  });
}

function inSource({ table, watermark }: PlannedSource): TableName[] {
  const { statements = [], query, returned } = watermark ?? {};
  return [table, ...inStatements(statements), ...inQueries(query, returned)];
}

function inTable({ rows, whole, counted, upkeep, views = [] }: PlannedTable): TableName[] {
  return ofParts<PlannedTable>({
    rows: inQueries(rows),
    whole: inQueries(whole),
    counted: inQueries(counted),
    upkeep: upkeep ? inUpkeep(upkeep) : [],
    views: views.flatMap(({ query }) => inQueries(query)),
    name: [],
    columns: [],
    build: [],
  });
}

function inUpkeep({ sent, apply, prune = [], months }: Upkeep): TableName[] {
  return ofParts<Upkeep>({
    sent: sent.map(({ table }) => table),
    apply: inStatements(apply),
    prune: inStatements(prune),
    months: months ? [months.table] : [],
    isPartial: [],
    indexes: [],
    records: [],
  });
}

function inStatements(statements: readonly Statement[]): TableName[] {
  return statements.flatMap((statement) => [
    ...('table' in statement ? [statement.table] : []),
    ...('inTarget' in statement ? statement.inTarget.sent.map(({ table }) => table) : []),
    ...tablesReadBy(statement),
  ]);
}

function inQueries(...queries: (Query | undefined)[]): TableName[] {
  return queries.flatMap((query) => (query ? tablesOf(query) : []));
}

function ofParts<Whole>(named: Named<Whole>): TableName[] {
  return Object.values<readonly TableName[]>(named).flat();
}
