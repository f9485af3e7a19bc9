import { notifications } from '@mantine/notifications';
import { modelFileOf } from '../../../spec/target/model-path.ts';
import { host } from '../../api/host.ts';
import { splitPath } from '../../paths/split-path.ts';
import { forgetReports } from '../../report/use-report.ts';
import { isUnsaved, setProject, useProject } from '../project.ts';
import { readProject } from './read-project.ts';

/** On coming back to the window, as after `git pull`, shows the spec as it now is on disk. */
export function followDisk(): void {
  // A file that cannot be read now is left for Save to ask about.
  window.addEventListener('focus', () => reloadIfChanged().catch(() => {}));
}

async function reloadIfChanged(): Promise<void> {
  const project = useProject.getState();
  const { file } = project;
  if (!file || isUnsaved(project)) return;
  const modelFile = project.spec && modelFileOf(project.spec);
  if ((await host.project.revision.query({ path: file.path, modelFile })) === file.revision) return;

  const changed = await readProject(file.path);
  if (useProject.getState() !== project) return;
  forgetReports();
  setProject(changed);
  notifications.show({
    message: `${splitPath(file.path).name}${modelFile ? ' or its model' : ''} changed on disk, and was read again.`,
  });
}
