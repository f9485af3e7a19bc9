import { host } from '../../api/host.ts';
import { noteHeldSpec } from '../drafts/spec-changes.ts';
import type { Project } from '../project.ts';
import { learnModel } from '../target-model.ts';

/** The project of a spec file, as it is on disk. */
export async function readProject(path: string): Promise<Project> {
  const { model, heldAs, origin, file, ...work } = await host.project.open.query({ path });
  learnModel(work.spec.target, model);
  noteHeldSpec(heldAs, { spec: work.spec, model });
  return { ...work, id: crypto.randomUUID(), origin, file, saved: work };
}
