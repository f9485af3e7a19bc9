import { splitPath } from '../../paths/split-path.ts';
import { ask } from '../../widgets/ask.tsx';
import { isUnsaved, useProject } from '../project.ts';
import { saveProject } from './save-project.ts';

/** Asks what is to become of unsaved work. Resolves to false when the user would rather stay. */
export async function mayLeaveProject(): Promise<boolean> {
  const project = useProject.getState();
  if (!isUnsaved(project)) return true;
  const answer = await ask({
    title: 'Save your changes?',
    message: `Your work on ${splitPath(project.origin).name} has not been saved.`,
    answers: ['Discard', 'Save'],
  });
  return answer === 'Save' ? saveProject() : answer === 'Discard';
}
