import type {
  ConceptFill,
  Fill,
  ResolvedMapping,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { BIGINT, TEXT } from '../../../spec/target/field-type.ts';
import { STEM_FIELDS } from '../../../spec/target/stem-table.ts';
import { vocabularyTable } from '../concepts/target-search.ts';
import { DOMAIN, ROUTE } from '../staged-rows.ts';
import type { Column, Join, Scalar, Select } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  isNull,
  literal,
  text,
} from '../tree/scalars.ts';
import { NO_ROUTE, routeNumber } from './takes-route.ts';

/** The concept rule whose concept's domain routes the rows of a mapping into the stem table. */
export function routingFill({ routes, fills }: ResolvedMapping): ConceptFill | undefined {
  const fill = routes && fills.find(({ field }) => field.name === STEM_FIELDS.concept);
  const given = fills.find(({ field }) => field.name === STEM_FIELDS.domain);
  const isFixed = given?.kind === 'value' && given.value.kind === 'literal' && !!given.value.value;
  return fill?.kind === 'concept' && !isFixed ? fill : undefined;
}

/** Where the concept alone routes a row: the domains that share their table with no other. */
export function routedDomains({ routes = [], fills, fallback }: ResolvedMapping): string[] {
  if (fills.some(({ field }) => field.name === STEM_FIELDS.domain)) return [];
  return routes.filter(({ table }) => table !== fallback).map(({ domain }) => domain);
}

type LoweredFills = readonly { readonly fill: Fill; readonly value: Scalar }[];

/**
 * `ROUTE` and `DOMAIN`, by the row's `domain_id` or else the domain of its concept. `looked` is what
 * its lookup found.
 */
export function lowerDomain(
  mapping: ResolvedMapping,
  fills: LoweredFills,
  looked: Scalar | undefined,
): { columns: Column[]; joins: Join[] } {
  const { value, has, joins = [] } = domainOf(fills, looked);
  const branches = (mapping.routes ?? []).map((route) => ({
    when: has(route.domain),
    result: routeNumber(mapping, route),
  }));
  const hasNoRoute = call('is not true', call('or', ...branches.map(({ when }) => when)));
  return {
    columns: columns({
      [ROUTE]: choose(branches, NO_ROUTE),
      [DOMAIN]: choose([{ when: hasNoRoute, result: value }]),
    }),
    joins,
  };
}

/** Of a staged row, for the preview. */
export function stagedDomain(mapping: ResolvedMapping): Scalar {
  const names = (mapping.routes ?? []).map((route) => ({
    when: equal(column(ROUTE), routeNumber(mapping, route)),
    result: text(route.domain),
  }));
  return choose(names, column(DOMAIN));
}

interface Domain {
  readonly value: Scalar;
  has(domain: string): Scalar;
  readonly joins?: Join[];
}

function domainOf(fills: LoweredFills, looked: Scalar | undefined): Domain {
  const named = (name: string): LoweredFills[number] | undefined =>
    fills.find(({ fill }) => fill.field.name === name);
  const given = named(STEM_FIELDS.domain)?.value;
  if (given) {
    // A source may spell it in any case.
    const spelled = call('lower', call('trimmed', given));
    const isGiven = (domain: string): Scalar => equal(spelled, text(domain.toLowerCase()));
    if (!looked) return { value: given, has: isGiven };
    return {
      value: call('coalesce', given, looked),
      has: (domain) => call('or', isGiven(domain), all(isNull(given), equal(looked, text(domain)))),
    };
  }
  const exactly = (value: Scalar): Domain => ({
    value,
    has: (domain) => equal(value, text(domain)),
  });
  const concept = named(STEM_FIELDS.concept);
  if (looked || !concept) return exactly(looked ?? literal(null, TEXT));

  const as = 'domain lookup';
  const on = equal(column('_concept', as), concept.value);
  const input = { query: domainsOf(concept.fill, concept.value), as };
  return { ...exactly(column('_concept_domain', as)), joins: [{ kind: 'left', input, on }] };
}

/** Of a constant or a value map, only the few concepts that it can give are read. */
function domainsOf(fill: Fill, value: Scalar): Select {
  const written =
    fill.kind === 'values' ? [...fill.entries.map(({ to }) => to), fill.otherwise] : [];
  const ids = [...new Set(written)].flatMap((id) => (id ? literal(id, BIGINT) : []));
  const possible = value.kind === 'literal' ? [value] : ids;
  return {
    kind: 'select',
    columns: columns({ _concept: column('concept_id'), _concept_domain: column('domain_id') }),
    from: vocabularyTable('concept', '_all'),
    where: possible.length > 0 ? call('in', column('concept_id'), ...possible) : undefined,
  };
}
