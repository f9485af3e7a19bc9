import { withIncremental } from '../../incremental/resolve-incremental.ts';
import { findByName } from '../../names/find-by-name.ts';
import { expandPreset, presetFault } from '../../relations/presets.ts';
import type { Pipeline } from '../../relations/resolve/pipeline.ts';
import { catalogueOf } from '../../relations/tables.ts';
import { STEM_TABLE } from '../../target/stem-table.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { withImpliedFills } from '../../warehouse/dimensions/implied-fills.ts';
import { mappingProblem } from '../check/problem.ts';
import type { Spec, TableMapping } from '../spec.ts';
import { resolveMapping } from './resolve-mapping.ts';
import { intoStem, resolveRoute } from './resolve-stem.ts';
import type { ResolvedMapping } from './resolved-mapping.ts';
import { noSuchTable } from './rule-scope.ts';

// An edit leaves the input of every other mapping the same object, so only the edited one is
// resolved again.
const remembered = new WeakMap<Pipeline, ResolvedMapping>();

export function resolveSpec(spec: Spec, model: TargetModel): ResolvedMapping[] {
  const catalogue = catalogueOf(spec, model);
  return spec.mappings.map((mapping) => {
    const input = catalogue.input(mapping);
    const resolved = remembered.get(input) ?? { ...resolveOne(mapping, input, spec, model), input };
    remembered.set(input, resolved);
    return resolved;
  });
}

function resolveOne(
  written: TableMapping,
  input: Pipeline,
  { parameters }: Spec,
  model: TargetModel,
): ResolvedMapping {
  const fault = presetFault(written);
  if (fault) return unresolved(written, fault);
  const mapping = expandPreset(written, model);
  if (!input.isWhole) return { mapping, key: [], fills: [], problems: input.problems };
  const isUndescribed = input.from.kind === 'source' && input.table.isGuessed;
  const source = isUndescribed && input.steps.length === 0 ? undefined : input.table;

  const target = findByName(model.tables, mapping.to);
  if (!target) return unresolved(mapping, noSuchTable(model, mapping.to));
  if (input.from.table.stem) return resolveRoute(mapping, target, model, parameters);
  const resolved = resolveMapping(mapping, source, target, model, parameters);
  return target.name === STEM_TABLE
    ? intoStem(resolved)
    : withImpliedFills(withIncremental(resolved, input, parameters));
}

function unresolved(mapping: TableMapping, message: string): ResolvedMapping {
  return { mapping, key: [], fills: [], problems: [mappingProblem('error', mapping, message)] };
}
