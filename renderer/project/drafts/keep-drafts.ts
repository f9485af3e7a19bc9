import { notifications } from '@mantine/notifications';
import { limitAsync } from 'es-toolkit/promise';
import { create } from 'zustand';
import type { Draft } from '../../../host/api-types.ts';
import { HOST_GONE_NOTICE, isHostGone, showFailure } from '../../api/failures.ts';
import { host } from '../../api/host.ts';
import { isUnsaved, type Project, useProject } from '../project.ts';
import { plainModelOf } from '../target-model.ts';
import { changesBetween } from './changes-between.ts';
import { MOST_CHANGES, specChanges } from './spec-changes.ts';

/** Lets an edit be drawn before its changes are sent. */
const WAIT_MS = 150;
// The first copy is the whole spec, which keeps the host busy and may have to be sent, so it waits.
const PAUSE_MS = 700;
const LONGEST_WAIT_MS = 2000;

/** `failed` says that a crash would now lose work. */
export const useDraftState = create<'kept' | 'pending' | 'failed'>(() => 'kept');

let keptId: string | undefined;
/** What the host has, where that is certain, and how many changes it has added to the whole. */
let kept: { readonly draft: Draft; readonly changeCount: number } | undefined;
let timer: number | undefined;
let deadline: number | undefined;

/** Keeps a copy of unsaved work on the host, and removes it once that is saved or discarded. */
export function keepDrafts(): void {
  useProject.subscribe((project, before) => {
    if (!isUnsaved(project) || project.id !== before.id) {
      updateSoon();
      return;
    }
    if (useDraftState.getState() === 'kept') useDraftState.setState('pending', true);
    deadline ??= performance.now() + (kept ? WAIT_MS : LONGEST_WAIT_MS);
    window.clearTimeout(timer);
    timer = window.setTimeout(updateSoon, Math.min(PAUSE_MS, deadline - performance.now()));
  });

  window.addEventListener('beforeunload', (event) => {
    if (!isUnsaved(useProject.getState())) return;
    updateSoon();
    event.preventDefault();
  });
}

function updateSoon(): void {
  window.clearTimeout(timer);
  deadline = undefined;
  void updateInTurn();
}

/** Updates run one after another, or an old draft could arrive after its own removal. */
const updateInTurn = limitAsync(async (): Promise<void> => {
  const project = useProject.getState();
  const hadFailed = useDraftState.getState() === 'failed';
  try {
    await updateDraft(project);
    // It was only out of reach, as behind a tunnel that is back.
    if (hadFailed) notifications.hide(HOST_GONE_NOTICE);
    useDraftState.setState(useProject.getState() === project ? 'kept' : 'pending', true);
  } catch (error) {
    kept = undefined;
    if (!hadFailed && isHostGone(error)) {
      // An earlier notice may be from when nothing was unsaved.
      notifications.hide(HOST_GONE_NOTICE);
      showFailure(error);
    }
    useDraftState.setState('failed', true);
  }
}, 1);

async function updateDraft(project: Project): Promise<void> {
  const { saved: _saved, spec, ...rest } = project;
  const wantedId = isUnsaved(project) ? project.id : undefined;
  if (keptId && keptId !== wantedId) {
    kept = undefined;
    await host.drafts.discard.mutate({ id: keptId });
  }
  keptId = wantedId;
  if (!spec || !wantedId) return;

  const draft = { ...rest, spec, model: plainModelOf(spec.target) };
  if (await sendChanges(draft)) return;
  await host.drafts.keep.mutate({ ...rest, work: await specChanges(draft) });
  kept = { draft, changeCount: 0 };
}

/** Resolves to false where the draft must be sent whole. */
async function sendChanges(draft: Draft): Promise<boolean> {
  if (!kept) return false;
  const changes = changesBetween(kept.draft, draft);
  const changeCount = kept.changeCount + changes.length;
  if (changeCount > MOST_CHANGES) return false;
  kept = { draft, changeCount };
  return host.drafts.amend.mutate({ id: draft.id, changes });
}
