import { sidesOf } from '../expression/typed.ts';
import type { ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import type { SourcePlace } from '../mapping/spec.ts';
import { mappingsFilling, originsOf, pipelinesOf, type TestedSpec } from './tested-spec.ts';

/** A row finds another where these two source fields are equal. */
export interface Link {
  readonly from: SourcePlace;
  readonly to: SourcePlace;
}

/** Those of references come first, since they lead to keys. */
export function linksOf(tested: TestedSpec): Link[] {
  const { mappings } = tested;
  return [...mappings.flatMap((it) => referenceLinks(it, tested)), ...mappings.flatMap(joinLinks)];
}

function referenceLinks({ fills, input }: ResolvedMapping, tested: TestedSpec): Link[] {
  return fills.flatMap((fill) => {
    if (fill.kind !== 'reference') return [];
    const from = fill.key.flatMap((part) => originsOf(input?.table, part));
    return mappingsFilling(tested, fill.table.name).flatMap((it) => paired(from, keyOrigins(it)));
  });
}

/** A merged row is found by the key of any of its members. */
function keyOrigins(resolved: ResolvedMapping): SourcePlace[] {
  const merge = resolved.input?.steps.findLast((step) => step.kind === 'merge');
  return merge?.member.length
    ? merge.member.flatMap((part) => originsOf(merge.before, part))
    : resolved.key.flatMap((part) => originsOf(resolved.input?.table, part));
}

function joinLinks(resolved: ResolvedMapping): Link[] {
  const steps = pipelinesOf(resolved).flatMap(([, pipeline]) => pipeline.steps);
  return steps.flatMap((step) =>
    (step.kind === 'join' ? step.terms : []).flatMap(({ condition }) => {
      const [left = [], right = []] = sidesOf(condition).map((it) => originsOf(step.after, it));
      return [...paired(left, right), ...paired(right, left)];
    }),
  );
}

function paired(from: readonly SourcePlace[], to: readonly SourcePlace[]): Link[] {
  if (from.length !== to.length) return [];
  return from.flatMap((place, at) => (to[at] ? { from: place, to: to[at] } : []));
}
