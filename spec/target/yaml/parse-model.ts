import type { FileKind } from '../../yaml/file-issues.ts';
import { readYaml } from '../../yaml/read-yaml.ts';
import type { TargetModel } from '../target-model.ts';
import { modelFileSchema } from './model-file.ts';
import { modelFromFile } from './model-from-file.ts';

const MODEL_FILE: FileKind = {
  notOne: 'This is not a target model. It needs a "name" and a list of "tables".',
  otherVersion:
    'This looks like a spec, since a model has no "version". Name the model’s own file.',
  commonKeys: (
    'name tables kind type description grain time partition calendar hierarchies fields required ' +
    'primaryKey references role history previous cardinality view measure where of lag part domain from to'
  ).split(' '),
};

/** A model from its own YAML file. Throws a `Failure` that gives the line of each mistake. */
export function parseModel(yaml: string, fileName: string): TargetModel {
  return modelFromFile(readYaml(yaml, fileName, modelFileSchema, MODEL_FILE).content);
}
