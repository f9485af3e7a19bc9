import { host } from '../../api/host.ts';
import { useProject } from '../project.ts';
import { openFile, recoverDraft } from './open-file.ts';

// Session storage belongs to one tab, and outlives its reloading.
const ID = 'project';
const ORIGIN = 'origin';

/** Opens what this tab showed before it was reloaded, or else what the workbench was started with. */
export async function resume(): Promise<void> {
  const id = sessionStorage.getItem(ID);
  const origin = sessionStorage.getItem(ORIGIN);
  useProject.subscribe((project, before) => {
    if (project.id !== before.id) sessionStorage.setItem(ID, project.id);
    if (project.origin !== before.origin) sessionStorage.setItem(ORIGIN, project.origin);
  });

  const drafts = id ? await host.drafts.list.query() : [];
  if (id && drafts.some((draft) => draft.id === id)) return recoverDraft(id);
  const path = origin ?? (await host.project.launch.query()).file;
  if (path) await openFile(path);
}
