import { dirname, isAbsolute } from 'node:path';
import { Failure } from '../../spec/failure.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { isYamlPath, modelFileOf } from '../../spec/target/model-path.ts';
import { isInside } from '../files/is-inside.ts';
import { modelRevision, planModelSave } from '../targets/linked-model.ts';
import { loadTarget } from '../targets/load-target.ts';
import { withModelFileAbsolute, withModelFileLinked } from './model-link.ts';
import type { OpenSpec } from './open-spec.ts';
import { type SaveOptions, type SaveResult, saveSpec } from './save-spec.ts';
import { readSpecText, revisionOf } from './spec-text.ts';

// The workbench holds a linked YAML model inside the spec, so that undo and recovery cover it, and
// saving takes the two apart again. Its revision is the spec's, a space, and the model's.

export async function specToEdit(opened: OpenSpec): Promise<{ spec: Spec; revision: string }> {
  const spec = withModelFileAbsolute(opened.spec, opened.path);
  const { target } = spec;
  if (typeof target !== 'string' || !isAbsolute(target) || !isYamlPath(target)) {
    return { spec, revision: opened.revision };
  }
  // The opened model may have gained the stem table, which is not in its file.
  const model = await loadTarget(target);
  return {
    spec: { ...spec, target: { ...model, file: target } },
    revision: `${opened.revision} ${modelRevision(model)}`,
  };
}

export async function revisionOnDisk(path: string, modelFile?: string): Promise<string> {
  const own = revisionOf(await readSpecText(path));
  return modelFile ? `${own} ${modelRevision(await loadTarget(modelFile))}` : own;
}

interface EditedSaveOptions extends SaveOptions {
  /** False for "Save as", where `revision` is not of the file at the path. */
  readonly isOwnFile?: boolean;
  /** Replace the model's file whatever it holds now. */
  readonly overwriteModel?: boolean;
}

type EditedSaveResult =
  | SaveResult
  | { readonly status: 'model conflict' }
  /** A spec at the path may not read its model's file, and must hold the model itself. */
  | { readonly status: 'model outside'; readonly modelFile: string };

/** Unless it is saved, neither file was written. */
export async function saveEdited(
  path: string,
  spec: Spec,
  { revision = '', isOwnFile = true, overwriteModel, ...options }: EditedSaveOptions,
): Promise<EditedSaveResult> {
  const [ofSpec, ofModel] = revision.split(' ');
  const expected = { ...options, revision: isOwnFile ? ofSpec : undefined };
  const modelFile = modelFileOf(spec);
  const named = typeof spec.target === 'string' ? spec.target : modelFile;
  if (named && isAbsolute(named) && !isInside(dirname(path), named)) {
    return { status: 'model outside', modelFile: named };
  }
  if (!modelFile || typeof spec.target === 'string') {
    return saveSpec(path, withModelFileLinked(spec, path), expected);
  }
  if (path === modelFile) {
    throw new Failure(`${path} holds the model. Give the spec another name, such as spec.yaml.`);
  }
  const model = await planModelSave(modelFile, spec.target, ofModel);
  if (model.isConflict && !overwriteModel) return { status: 'model conflict' };
  const linked = withModelFileLinked({ ...spec, target: modelFile }, path);
  const result = await saveSpec(path, linked, { ...expected, beforeWriting: model.write });
  if (result.status !== 'saved') return result;
  return { ...result, revision: `${result.revision} ${modelRevision(spec.target)}` };
}
