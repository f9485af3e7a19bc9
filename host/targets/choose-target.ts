import type { TargetChoice } from '../../spec/mapping/refit/switch-target.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { loadTarget } from './load-target.ts';

/** A custom model goes into the spec, which then travels as one file. */
export async function chooseTarget(idOrPath: string): Promise<TargetChoice> {
  const model = await loadTarget(idOrPath);
  return { model, target: builtInTarget(idOrPath.toLowerCase()) ? model.name : model };
}
