import type { ResolvedMapping, Route } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { ROUTE } from '../staged-rows.ts';
import type { Scalar } from '../tree/nodes.ts';
import { call, column, equal, integer } from '../tree/scalars.ts';

/** The `ROUTE` of a row whose domain is unknown, or that of no route. */
export const NO_ROUTE = integer(0);

/** The `ROUTE` of a row that has this route's domain. */
export function routeNumber({ routes = [] }: ResolvedMapping, { domain }: Route): Scalar {
  return integer(routes.findIndex((each) => each.domain === domain) + 1);
}

/** The condition under which a row of a mapping into the stem table goes by the route. */
export function takesRoute(mapping: ResolvedMapping, route: Route): Scalar {
  const number = routeNumber(mapping, route);
  const isFallback = route.table === mapping.fallback;
  return isFallback ? call('in', column(ROUTE), number, NO_ROUTE) : equal(column(ROUTE), number);
}
