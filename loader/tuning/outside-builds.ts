import type { PlannedSource, PlannedTable, Upkeep } from '../../generator/plan/plan.ts';
import type { LoadPlan } from '../../generator/plan/plan-load.ts';
import type { Query, Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { allOf } from '../../generator/plan/tree/queries.ts';
import { tablesReadBy } from '../../generator/plan/tree/walk.ts';

/** Has a line for each part, so that a part which is added cannot be forgotten. */
type Parts<Whole> = Record<keyof Whole, readonly Statement[]>;

/** All that the plan does but for its builds and its previews. A query stands as a `show`. */
export function outsideBuilds(plan: LoadPlan): Statement[] {
  return joined<LoadPlan>({
    sources: plan.sources.flatMap(ofSource),
    prepare: plan.prepare,
    tables: plan.tables.flatMap(ofTable),
    record: plan.record,
    keys: plan.keys,
    unmapped: plan.unmapped.flatMap(({ codes, labelled }) => shown(codes, labelled)),
    previews: [],
    warnings: [],
    mappings: [],
    generated: [],
    stem: [],
    without: [],
  });
}

export function namedOutsideBuilds(plan: LoadPlan): TableName[] {
  return outsideBuilds(plan).flatMap((statement) => [
    ...('table' in statement ? [statement.table] : []),
    ...tablesReadBy(statement),
  ]);
}

function ofSource({ watermark }: PlannedSource): Statement[] {
  return watermark ? [...watermark.statements, ...shown(watermark.query, watermark.returned)] : [];
}

function ofTable({ rows, whole, counted, upkeep, views = [] }: PlannedTable): Statement[] {
  return joined<PlannedTable>({
    rows: shown(rows),
    whole: shown(whole),
    counted: shown(counted),
    upkeep: upkeep ? ofUpkeep(upkeep) : [],
    views: views.flatMap(({ query }) => shown(query)),
    name: [],
    columns: [],
    build: [],
  });
}

function ofUpkeep({ sent, apply, prune = [] }: Upkeep): Statement[] {
  return joined<Upkeep>({
    sent: shown(...sent.map(allOf)),
    apply,
    prune,
    // Its table is among those that are sent.
    months: [],
    isPartial: [],
    indexes: [],
    records: [],
  });
}

function shown(...queries: (Query | undefined)[]): Statement[] {
  return queries.flatMap((query) => (query ? { kind: 'show', query } : []));
}

function joined<Whole>(parts: Parts<Whole>): Statement[] {
  return Object.values<readonly Statement[]>(parts).flat();
}
