import { limitAsync } from 'es-toolkit/promise';
import { modelFileOf } from '../../../spec/target/model-path.ts';
import { withOwnModel } from '../../../spec/warehouse/edits/edit-model.ts';
import { isHostGone } from '../../api/failures.ts';
import { host } from '../../api/host.ts';
import { pickPath } from '../../paths/pick-path.tsx';
import { splitPath } from '../../paths/split-path.ts';
import { ask } from '../../widgets/ask.tsx';
import { isSpecPath, SPEC_ENDINGS } from '../file-endings.ts';
import { readProject } from '../opening/read-project.ts';
import { rememberFile } from '../opening/remember-file.ts';
import { edit, setProject, useProject } from '../project.ts';
import { plainModelOf } from '../target-model.ts';
import { offerDownload } from './offer-download.tsx';

/** A save that overtook another would take that one's file for a stranger's. */
const inTurn = limitAsync(async (save: () => Promise<boolean>): Promise<boolean> => {
  try {
    return await save();
  } catch (error) {
    if (!isHostGone(error)) throw error;
    await offerDownload();
    return false;
  }
}, 1);

/** Resolves to false when the user decided against saving. */
export function saveProject(): Promise<boolean> {
  return inTurn(() => {
    const { file } = useProject.getState();
    return file ? saveTo(file.path) : saveElsewhere();
  });
}

export function saveProjectAs(): Promise<boolean> {
  return inTurn(saveElsewhere);
}

async function saveElsewhere(): Promise<boolean> {
  const { file, origin } = useProject.getState();
  // Asked also where there is a file, so that a host that is gone is met before the file dialog.
  const place = await host.project.placeToSave.query({ path: origin });
  const path = await pickPath({
    title: 'Save the spec',
    kind: 'new',
    endings: SPEC_ENDINGS,
    near: file?.path ?? place,
  });
  return path !== undefined && saveTo(isSpecPath(path) ? path : `${path}.yaml`);
}

/** What the user has agreed to replace. */
interface Consent {
  readonly overwrite?: boolean;
  readonly overwriteModel?: boolean;
}

async function saveTo(path: string, consent: Consent = {}): Promise<boolean> {
  const { id, spec, reportPath, file, origin } = useProject.getState();
  if (!spec) return false;
  const isOwnFile = file?.path === path;
  const result = await host.project.save.mutate({
    path,
    spec,
    reportPath,
    ...consent,
    isOwnFile,
    revision: file?.revision,
    copyOf: !isOwnFile && isSpecPath(origin) ? origin : undefined,
  });
  if (result.status === 'model conflict') return settleModelChange(path, modelFileOf(spec) ?? '');
  if (result.status === 'model outside') return takeModelAlong(path, result.modelFile, consent);
  if (result.status === 'conflict') return (isOwnFile ? settleChange : askToReplace)(path, consent);

  await rememberFile(path);
  // Whoever quits on seeing "Saved" must not be offered this work again as unsaved.
  if (useProject.getState().spec === spec) await host.drafts.discard.mutate({ id }).catch(() => {});
  if (useProject.getState().id === id) {
    const saved = { spec, reportPath };
    useProject.setState({ origin: path, file: { path, revision: result.revision }, saved });
  }
  return true;
}

async function settleModelChange(path: string, modelFile: string): Promise<boolean> {
  const answer = await ask({
    title: 'The model has changed on disk',
    message: `Something else has changed ${splitPath(modelFile).name} since you opened it. To keep both, put yours into the spec, which then no longer reads that file.`,
    answers: ['Overwrite', 'Put mine into the spec'],
  });
  if (answer === 'Overwrite') return saveTo(path, { overwriteModel: true });
  return answer !== undefined && saveWithModel(path);
}

async function takeModelAlong(path: string, modelFile: string, consent: Consent): Promise<boolean> {
  const answer = await ask({
    title: 'The model is in another folder',
    message: `A spec can read a model only from its own folder. To be saved there, it must hold a copy of ${splitPath(modelFile).name}.`,
    answers: ['Put the model into the spec'],
  });
  return answer !== undefined && saveWithModel(path, consent);
}

function saveWithModel(path: string, consent?: Consent): Promise<boolean> {
  edit((spec) => withOwnModel(spec, plainModelOf(spec.target)));
  return saveTo(path, consent);
}

async function settleChange(path: string, consent: Consent): Promise<boolean> {
  const answer = await ask({
    title: 'The spec has changed on disk',
    message: `Something else has changed ${splitPath(path).name} since you opened it. Save yours under another name to keep both.`,
    answers: ['Discard mine', 'Overwrite', 'Save as…'],
  });
  if (answer === 'Discard mine') setProject(await readProject(path));
  if (answer === 'Overwrite') return saveTo(path, { ...consent, overwrite: true });
  return answer === 'Save as…' && saveElsewhere();
}

async function askToReplace(path: string, consent: Consent): Promise<boolean> {
  const answer = await ask({
    title: 'Replace the file?',
    message: `${path} already exists.`,
    answers: ['Replace', 'Choose another name'],
  });
  if (answer === 'Replace') return saveTo(path, { ...consent, overwrite: true });
  return answer === 'Choose another name' && saveElsewhere();
}
