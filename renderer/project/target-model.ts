import type { Spec, SpecTarget } from '../../spec/mapping/spec.ts';
import { withStemTable } from '../../spec/mapping/with-stem-table.ts';
import { BUILT_IN_TARGET_IDS, builtInTarget } from '../../spec/target/built-in-targets.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';

const known = new Map<string, TargetModel>();

/** The same object for the same target, so that what is derived from it can be kept. */
export function modelOf(spec: Spec): TargetModel {
  return withStemTable(plainModelOf(spec.target), spec);
}

export function plainModelOf(target: SpecTarget): TargetModel {
  if (typeof target !== 'string') return target;
  const model = known.get(target) ?? builtInTarget(target) ?? { name: target, tables: [] };
  known.set(target, model);
  return model;
}

/** A spec written by hand may name a model's file, which only the host can read. */
export function learnModel(target: SpecTarget, model: TargetModel): void {
  if (typeof target === 'string' && !BUILT_IN_TARGET_IDS.includes(target)) known.set(target, model);
}
