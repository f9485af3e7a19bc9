import { temporal } from 'zundo';
import { create } from 'zustand';
import type { Spec } from '../../spec/mapping/spec.ts';

/** The part of a project that edits change, and that undo brings back. */
interface Work {
  readonly spec?: Spec;
  /** Absolute. Saving writes it into the spec, as a path from the spec's folder. */
  readonly reportPath?: string;
}

export interface Project extends Work {
  /** Names this project's unsaved work on the host. */
  readonly id: string;
  /** The file that the project was opened from or last saved to. Empty while none is open. */
  readonly origin: string;
  /** Absent until the spec is first saved. */
  readonly file?: { readonly path: string; readonly revision: string };
  /** The work as it was last opened or saved. */
  readonly saved: Work;
}

const UNDO_STEPS = 500;

const workOf = ({ spec, reportPath }: Work): Work => ({ spec, reportPath });
const isSameWork = (a: Work, b: Work): boolean =>
  a.spec === b.spec && a.reportPath === b.reportPath;

export const useProject = create<Project>()(
  temporal((): Project => ({ id: '', origin: '', saved: {} }), {
    partialize: workOf,
    equality: isSameWork,
    limit: UNDO_STEPS,
  }),
);

const history = useProject.temporal;

/** What was typed into last, while nothing else has happened since. */
let typingIn: string | undefined;

/** Replaces the open project, and forgets its history. */
export function setProject(project: Project): void {
  useProject.setState(project, true);
  history.getState().clear();
  typingIn = undefined;
}

interface EditOptions {
  /** Names the input that is being typed into: edits in a row under one name are undone as one. */
  readonly typing?: string;
  /** Another report, which undo takes back together with the spec. */
  readonly reportPath?: string;
}

/** Every change to the spec goes through here, and so can be undone. */
export function edit(change: (spec: Spec) => Spec, options: EditOptions = {}): void {
  const before = useProject.getState();
  if (!before.spec) return;
  const after = { spec: change(before.spec), reportPath: options.reportPath ?? before.reportPath };
  if (isSameWork(before, after)) return;

  const continuesTyping = options.typing !== undefined && options.typing === typingIn;
  if (continuesTyping && isUnsaved(before)) history.getState().pause();
  useProject.setState(after);
  history.getState().resume();
  typingIn = options.typing;
}

/** The same change for each of several items, as one step of undo. */
export function editEach<Item>(
  items: readonly Item[],
  change: (spec: Spec, item: Item) => Spec,
): void {
  edit((spec) => items.reduce((changed, item) => change(changed, item), spec));
}

export function undo(): void {
  typingIn = undefined;
  history.getState().undo();
}

export function redo(): void {
  typingIn = undefined;
  history.getState().redo();
}

export function isUnsaved(project: Project): boolean {
  return !isSameWork(project, project.saved);
}

export function hasProject(): boolean {
  return useProject.getState().spec !== undefined;
}

/** For state outside the project that must not be carried into the next one. */
export function onAnotherProject(reset: () => void): void {
  useProject.subscribe((project, before) => {
    if (project.id !== before.id) reset();
  });
}
