import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import { isRoute, type ResolvedMapping } from '../../spec/mapping/resolve/resolved-mapping.ts';
import { feedsStem, withRoutes } from '../../spec/mapping/resolve/with-routes.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import type { Preset } from '../../spec/relations/relation.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';

/** Its `mapping` has the preset written out. */
export interface DescribedMapping extends ResolvedMapping {
  readonly preset?: Preset;
}

/** Every mapping of the spec, whether it runs or not, and the stem table's unwritten routes. */
export function describedMappings(spec: Spec, model: TargetModel): DescribedMapping[] {
  const resolved = resolveSpec(spec, model);
  const running = withRoutes(resolved, model);
  const asRun = new Map(running.map((each) => [each.mapping, each]));
  const own = resolved.map((each, index) => {
    const written = spec.mappings[index] ?? each.mapping;
    // A route runs without the arrow to its id, but that arrow may have notes.
    const mapping = each.route ? written : each.mapping;
    return { ...(asRun.get(each.mapping) ?? each), mapping, preset: written.preset };
  });
  return resolved.some(isRoute) ? own : [...own, ...usualRoutes(running)];
}

/** Each with only the fields that get anything: from a mapping into the stem table, or by default. */
function usualRoutes(running: readonly ResolvedMapping[]): ResolvedMapping[] {
  const intoStem = running.filter(feedsStem).flatMap(({ mapping }) => mapping.fields);
  const filled = new Set(intoStem.map(({ target }) => target.toLowerCase()));
  return running.filter(isRoute).map((route) => {
    const fields = route.mapping.fields.filter(
      ({ arrows, target }) =>
        target === route.route.defaultEnd || arrows.some(({ source }) => filled.has(source)),
    );
    return { ...route, mapping: { ...route.mapping, fields } };
  });
}
