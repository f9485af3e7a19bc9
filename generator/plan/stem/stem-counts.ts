import { fieldNamesOf } from '../../../spec/expression/typed.ts';
import {
  expressionsOf,
  type ResolvedRoute,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { STEM_FIELDS } from '../../../spec/target/stem-table.ts';
import type { Count } from '../mappings/lowered-fill.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { ROUTE } from '../staged-rows.ts';
import type { Scalar } from '../tree/nodes.ts';
import { call, column, equal, isConstant, isNull } from '../tree/scalars.ts';
import { NO_ROUTE, takesRoute } from './takes-route.ts';

/** What routing does to a mapping's rows that its spec does not say. */
export function stemCounts(
  { feed, values }: StagedMapping,
  routes: readonly ResolvedRoute[],
): Count[] {
  const takesAny = (some: typeof routes): Scalar =>
    call('or', ...some.map(({ route }) => takesRoute(feed, route)));
  const fallback: Count = {
    outcome: 'noted',
    reason: `${STEM_FIELDS.concept}: the concept is 0 or its domain has no table, so the row went to ${feed.fallback}`,
    among: equal(column(ROUTE), NO_ROUTE),
  };

  const lost = feed.fills.flatMap(({ field: { name } }): Count[] => {
    const value = values.get(name);
    const lacking = routes.filter(
      (each) => !expressionsOf(each).flatMap(fieldNamesOf).includes(name),
    );
    if (!value || isConstant(value) || name === STEM_FIELDS.domain || lacking.length === 0) {
      return [];
    }
    const reason = `${name}: the table that the row went to has no such field, so the value was left out`;
    return [{ outcome: 'noted', reason, having: value, among: takesAny(lacking) }];
  });

  const end = values.get(STEM_FIELDS.end);
  const ended = routes.flatMap((each): Count[] => {
    if (!each.route.defaultEnd) return [];
    const reason = `${each.route.defaultEnd}: a value is required, so the last day of days_supply was used, or else the start date`;
    return [{ outcome: 'noted', reason, when: end && isNull(end), among: takesAny([each]) }];
  });
  return [fallback, ...lost, ...ended];
}
