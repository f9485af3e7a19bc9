import type {
  ConceptFill,
  Fill,
  ResolvedMapping,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { BIGINT, TEXT } from '../../../spec/target/field-type.ts';
import { STEM_FIELDS } from '../../../spec/target/stem-table.ts';
import { vocabularyTable } from '../concepts/target-search.ts';
import type { Join, Scalar, Select } from '../tree/nodes.ts';
import { call, choose, column, columns, equal, literal, text } from '../tree/scalars.ts';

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

/** The row's `domain_id`, or else the domain of its concept. `looked` is what its lookup found. */
export function lowerDomain(
  { routes = [] }: ResolvedMapping,
  fills: readonly { readonly fill: Fill; readonly value: Scalar }[],
  looked: Scalar | undefined,
): { value: Scalar; joins?: Join[] } {
  const named = (name: string): (typeof fills)[number] | undefined =>
    fills.find(({ fill }) => fill.field.name === name);
  const given = named(STEM_FIELDS.domain)?.value;
  if (given) {
    const spellings = routes.map(({ domain }) => ({
      when: equal(call('lower', call('trimmed', given)), text(domain.toLowerCase())),
      result: text(domain),
    }));
    const value = choose(spellings, given);
    return { value: looked ? call('coalesce', value, looked) : value };
  }
  const concept = named(STEM_FIELDS.concept);
  if (looked || !concept) return { value: looked ?? literal(null, TEXT) };

  const as = 'domain lookup';
  const on = equal(column('_concept', as), concept.value);
  const input = { query: domainsOf(concept.fill, concept.value), as };
  return { value: column('_concept_domain', as), joins: [{ kind: 'left', input, on }] };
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
