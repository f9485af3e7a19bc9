import type { SpecTarget } from '../../spec/mapping/spec.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';

const builtIn = new Map<string, TargetModel>();

/** The same object for the same target, so that what is derived from it can be kept. */
export function modelOf(target: SpecTarget): TargetModel {
  if (typeof target !== 'string') return target;
  const model = builtIn.get(target) ?? builtInTarget(target) ?? { name: target, tables: [] };
  builtIn.set(target, model);
  return model;
}
