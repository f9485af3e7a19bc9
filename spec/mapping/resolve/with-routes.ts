import { uniqBy } from 'es-toolkit/array';
import memoize from 'memoize';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { deriveStem, STEM_TABLE, type StemRoute } from '../../target/stem-table.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { defaultMappingId, NO_NOTES, type TableMapping } from '../spec.ts';
import { resolveRoute } from './resolve-stem.ts';
import { isRoute, type ResolvedMapping, type ResolvedRoute } from './resolved-mapping.ts';

/** By the CDM's convention, it takes what belongs nowhere else. */
export const DEFAULT_FALLBACK = 'observation';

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

  const drawn = uniqBy(mappings.filter(isRoute), ({ route }) => route.table);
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

const usualRoutes = memoize(
  (model: TargetModel): ResolvedRoute[] => {
    const stemFields = findByName(model.tables, STEM_TABLE)?.fields ?? [];
    const routes = (deriveStem(model)?.routes ?? []).flatMap(({ table, fields }) => {
      const target = findByName(model.tables, table);
      const fed = fields.filter(({ from }) => findByName(stemFields, from));
      return target ? resolveRoute(routeMapping(table, fed), target, model, undefined) : [];
    });
    return routes.filter(isRoute);
  },
  { cache: new WeakMap() },
);

function routeMapping(table: string, fields: StemRoute['fields']): TableMapping {
  return {
    id: defaultMappingId(STEM_TABLE, table),
    from: STEM_TABLE,
    to: table,
    key: [],
    ...NO_NOTES,
    fields: fields.map(({ from, to }) => ({
      target: to,
      arrows: [{ source: from, ...NO_NOTES }],
      ...NO_NOTES,
    })),
  };
}
