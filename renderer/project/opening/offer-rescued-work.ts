import type { Spec } from '../../../spec/mapping/spec.ts';
import { modelFileOf } from '../../../spec/target/model-path.ts';
import { host } from '../../api/host.ts';
import { splitPath } from '../../paths/split-path.ts';
import { goToStep } from '../../shell/step.ts';
import { ask } from '../../widgets/ask.tsx';
import { edit, useProject } from '../project.ts';
import { isRescuedFrom } from '../rescued-name.ts';
import { learnModel } from '../target-model.ts';

/**
 * Takes work that was downloaded when Warren had stopped as an edit of the project that it came
 * from, whose file has the user's comments. Resolves to false when the file itself is to be opened.
 */
export async function offerRescuedWork(path: string): Promise<boolean> {
  const { spec: open, origin } = useProject.getState();
  if (!open || path === origin || !isRescuedFrom(origin, path)) return false;
  const { model, reportPath, ...read } = await host.project.rescued.query({ path, origin });
  const spec = withLinksOf(open, read.spec);
  const modelFile = modelFileOf(spec);
  const names = [origin, ...(modelFile ? [modelFile] : [])].map((each) => splitPath(each).name);
  const answer = await ask({
    title: 'Go on with the rescued work?',
    message: `The work in ${splitPath(path).name} will replace what is open of ${names.join(' and ')}. Nothing is written until you save, and Undo takes it back.`,
    answers: ['Open it by itself', 'Go on with it'],
  });
  if (answer === 'Go on with it') {
    learnModel(spec.target, model);
    edit(() => spec, { reportPath });
    goToStep('map');
  }
  return answer !== 'Open it by itself';
}

/** The download holds a linked model itself, since that too may have been edited. */
function withLinksOf(open: Spec, rescued: Spec): Spec {
  const { target } = rescued;
  const isSameModel =
    typeof target !== 'string' &&
    typeof open.target !== 'string' &&
    target.name === open.target.name;
  return {
    ...rescued,
    report: open.report,
    target: isSameModel ? { ...target, file: modelFileOf(open) } : target,
  };
}
