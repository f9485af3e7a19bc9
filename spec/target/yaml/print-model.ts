import { patchYaml } from '../../yaml/save/patch-yaml.ts';
import type { TargetModel } from '../target-model.ts';
import { modelToFile } from './model-to-file.ts';
import { parseModel } from './parse-model.ts';

/** The model as YAML, which differs from the earlier text only where it was edited. */
export function printModel(model: TargetModel, earlierYaml: string): string {
  const read = (yaml: string): object => modelToFile(parseModel(yaml, 'The earlier model'));
  return patchYaml(earlierYaml, modelToFile(model), read);
}
