import type { ResolvedMapping, Route } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { DOMAIN } from '../staged-rows.ts';
import type { Scalar } from '../tree/nodes.ts';
import { call, column, equal, isNull, text } from '../tree/scalars.ts';

const domain = column(DOMAIN);

/** The condition under which a row of a mapping into the stem table goes by the route. */
export function takesRoute(mapping: ResolvedMapping, route: Route): Scalar {
  if (route.table !== mapping.fallback) return equal(domain, text(route.domain));
  const others = (mapping.routes ?? []).filter(({ table }) => table !== route.table);
  return hasNoneOf(others);
}

/** The condition that a row's domain is unknown, or that of none of the routes. */
export function hasNoneOf(routes: readonly Route[]): Scalar {
  const isOther =
    routes.length > 0
      ? call('not in', domain, ...routes.map((route) => text(route.domain)))
      : call('is not null', domain);
  return call('or', isNull(domain), isOther);
}
