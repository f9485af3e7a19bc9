import { newSpec } from '../../../spec/mapping/new-spec.ts';
import { isRiahPath } from '../../../spec/riah/riah-path.ts';
import { DEFAULT_TARGET_ID } from '../../../spec/target/built-in-targets.ts';
import { isYamlPath } from '../../../spec/target/model-path.ts';
import { host } from '../../api/host.ts';
import { splitPath } from '../../paths/split-path.ts';
import { reviewTarget } from '../../refit/review-target.tsx';
import { forgetReports, loadReport } from '../../report/use-report.ts';
import { importProject } from '../../riah/import-project.ts';
import { goToStep } from '../../shell/step.ts';
import { scanFolder } from '../../source/scan-folder.ts';
import { ask } from '../../widgets/ask.tsx';
import { formatTime } from '../../widgets/figures.ts';
import { isReport } from '../file-endings.ts';
import { hasProject, type Project, setProject, useProject } from '../project.ts';
import { mayLeaveProject } from '../saving/leave-project.ts';
import { learnModel } from '../target-model.ts';
import { offerRescuedWork } from './offer-rescued-work.ts';
import { readProject } from './read-project.ts';
import { rememberFile } from './remember-file.ts';
import { whileOpening } from './while-opening.ts';

/**
 * A report or another tool's spec opens as a new project, and a model is offered as the target of
 * the open one. That stays if reading fails.
 */
export async function openFile(path: string): Promise<void> {
  if ((await host.files.describe.query({ path })).kind === 'folder') return scanFolder(path);
  if (hasProject() && isYamlPath(path) && (await host.refit.isModel.query({ path }))) {
    return reviewTarget(await host.refit.customModel.query({ path }));
  }
  if (await offerRescuedWork(path)) return;
  if (!(await mayLeaveProject())) return;
  if (await offerDraftOf(path)) return;

  forgetReports();
  setProject(await whileOpening(projectOf(path)));
  goToStep(isReport(path) ? 'profile' : 'map');
  await rememberFile(path);
}

export async function recoverDraft(id: string): Promise<void> {
  if (await mayLeaveProject()) await showDraft(id);
}

async function showDraft(id: string): Promise<void> {
  const { model, ...draft } = await whileOpening(host.drafts.take.mutate({ id }));
  learnModel(draft.spec.target, model);
  forgetReports();
  setProject({ ...draft, saved: {} });
  goToStep('map');
}

/** Resolves to false when the file itself is to be opened. */
async function offerDraftOf(path: string): Promise<boolean> {
  const openId = useProject.getState().id;
  const drafts = await host.drafts.list.query().catch(() => []);
  const draft = drafts.find(({ id, origin }) => origin === path && id !== openId);
  if (!draft) return false;

  const answer = await ask({
    title: 'Recover unsaved work?',
    message: `Changes to ${splitPath(path).name} from ${formatTime(draft.time)} were never saved.`,
    answers: ['Discard', 'Recover'],
  });
  if (answer === 'Recover') await showDraft(draft.id);
  if (answer === 'Discard') await host.drafts.discard.mutate(draft);
  return answer !== 'Discard';
}

function projectOf(path: string): Promise<Project> {
  if (isRiahPath(path)) return importProject(path);
  return isReport(path) ? projectOfReport(path) : readProject(path);
}

async function projectOfReport(path: string): Promise<Project> {
  const work = { spec: newSpec(await loadReport(path), DEFAULT_TARGET_ID), reportPath: path };
  return { ...work, id: crypto.randomUUID(), origin: path, saved: work };
}
