import { groupBy } from '../../group-by.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { deriveStem, STEM_TABLE } from '../../target/stem-table.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { defaultMappingId, NO_NOTES } from '../spec.ts';
import { resolveRoute } from './resolve-stem.ts';
import { isRoute, type ResolvedMapping, type ResolvedRoute } from './resolved-mapping.ts';

/** By the CDM's convention, it takes what belongs nowhere else. */
const DEFAULT_FALLBACK = 'observation';

export function feedsStem({ target }: ResolvedMapping): boolean {
  return target?.name === STEM_TABLE;
}

/**
 * The mappings that a load runs. The stem table's routes are the spec's arrows out of it, and where
 * it has none, one to each event table. They run only if something is mapped into the stem table.
 */
export function withRoutes(
  mappings: readonly ResolvedMapping[],
  model: TargetModel,
): ResolvedMapping[] {
  const others = mappings.filter(({ target, route }) => target && !route);
  const last = others.findLastIndex(feedsStem);
  if (last < 0) return others;

  const drawn = groupBy(mappings.filter(isRoute), ({ route }) => route.table).map(
    ([first]) => first,
  );
  const running = drawn.length > 0 ? drawn : usualRoutes(model);
  const routes = running.map(({ route }) => route);
  const routed = others.map((each) => {
    if (!feedsStem(each)) return each;
    const wanted = each.mapping.fallback ?? DEFAULT_FALLBACK;
    return {
      ...each,
      routes,
      fallback: routes.find(({ table }) => sameName(table, wanted))?.table,
    };
  });
  return routed.toSpliced(last + 1, 0, ...running);
}

const usual = new WeakMap<TargetModel, ResolvedRoute[]>();

function usualRoutes(model: TargetModel): ResolvedRoute[] {
  const known = usual.get(model);
  if (known) return known;
  const stemFields = findByName(model.tables, STEM_TABLE)?.fields ?? [];
  const routes = (deriveStem(model)?.routes ?? []).flatMap(({ table, fields }) => {
    const mapping = {
      ...{ id: defaultMappingId(STEM_TABLE, table), from: STEM_TABLE, to: table, key: [] },
      ...NO_NOTES,
      fields: fields
        .filter(({ from }) => findByName(stemFields, from))
        .map(({ from, to }) => ({
          target: to,
          arrows: [{ source: from, ...NO_NOTES }],
          ...NO_NOTES,
        })),
    };
    const target = findByName(model.tables, table);
    return target ? resolveRoute(mapping, target, model, undefined) : [];
  });
  usual.set(model, routes.filter(isRoute));
  return routes.filter(isRoute);
}
