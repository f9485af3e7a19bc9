import { create } from 'zustand';
import { host } from '../api/host.ts';
import { isUnsaved, type Project, useProject } from './project.ts';
import { plainModelOf } from './target-model.ts';

// Sending a large spec takes long enough to be felt between two keys, so it waits for a pause.
const PAUSE_MS = 700;
/** The most work that a crash can cost. */
const LONGEST_WAIT_MS = 5000;

/** `failed` says that a crash would now lose work. */
export const useDraftState = create<'kept' | 'pending' | 'failed'>(() => 'kept');

let keptId: string | undefined;
let timer: number | undefined;
let deadline: number | undefined;
let lastUpdate: Promise<void> = Promise.resolve();

/** Keeps a copy of unsaved work on the host, and removes it once that is saved or discarded. */
export function keepDrafts(): void {
  useProject.subscribe((project, before) => {
    if (!isUnsaved(project) || project.id !== before.id) {
      updateSoon();
      return;
    }
    if (useDraftState.getState() === 'kept') useDraftState.setState('pending', true);
    deadline ??= performance.now() + LONGEST_WAIT_MS;
    window.clearTimeout(timer);
    timer = window.setTimeout(updateSoon, Math.min(PAUSE_MS, deadline - performance.now()));
  });

  window.addEventListener('beforeunload', (event) => {
    if (!isUnsaved(useProject.getState())) return;
    updateSoon();
    event.preventDefault();
  });
}

/** Updates run one after another, or an old draft could arrive after its own removal. */
function updateSoon(): void {
  window.clearTimeout(timer);
  deadline = undefined;
  lastUpdate = lastUpdate.then(async () => {
    const project = useProject.getState();
    try {
      await updateDraft(project);
      useDraftState.setState(useProject.getState() === project ? 'kept' : 'pending', true);
    } catch {
      useDraftState.setState('failed', true);
    }
  });
}

async function updateDraft(project: Project): Promise<void> {
  const { saved: _saved, spec, ...rest } = project;
  const wantedId = isUnsaved(project) ? project.id : undefined;
  if (keptId && keptId !== wantedId) await host.drafts.discard.mutate({ id: keptId });
  keptId = wantedId;
  if (!spec || !wantedId) return;
  await host.drafts.keep.mutate({
    ...rest,
    spec,
    model: plainModelOf(spec.target),
    time: Date.now(),
  });
}
