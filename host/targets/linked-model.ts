import { basename } from 'node:path';
import { Failure } from '../../spec/failure.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { modelToFile } from '../../spec/target/yaml/model-to-file.ts';
import { parseModel } from '../../spec/target/yaml/parse-model.ts';
import { printModel } from '../../spec/target/yaml/print-model.ts';
import { readSpecText, revisionOf } from '../spec/spec-text.ts';
import { writeOutputFile } from '../write-output-file.ts';

/** Tells models apart by what they say, so a new comment in the file is no conflict. */
export function modelRevision(model: TargetModel): string {
  return revisionOf(JSON.stringify(modelToFile(model)));
}

interface ModelSave {
  /** The model was edited here, and its file has been changed by something else too. */
  readonly isConflict: boolean;
  readonly write: () => Promise<void>;
}

/**
 * What saving a spec means for the YAML file that holds its model. `revision` is of the model as
 * it was opened or last saved. A model that was not edited leaves the file alone.
 */
export async function planModelSave(
  path: string,
  model: TargetModel,
  revision: string | undefined,
): Promise<ModelSave> {
  const wanted = modelRevision(model);
  if (wanted === revision) return { isConflict: false, write: async () => {} };
  const onDisk = await readIfSound(path);
  const found = onDisk && modelRevision(onDisk.model);
  return {
    isConflict: !onDisk || (found !== revision && found !== wanted),
    write: () =>
      writeOutputFile(path, printModel(model, onDisk?.yaml ?? 'name: x\ntables: []\n'), {
        followsLinks: true,
      }),
  };
}

async function readIfSound(
  path: string,
): Promise<{ yaml: string; model: TargetModel } | undefined> {
  try {
    const yaml = await readSpecText(path);
    return { yaml, model: parseModel(yaml, basename(path)) };
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
