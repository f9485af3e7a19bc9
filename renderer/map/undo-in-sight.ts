import { findMapping } from '../../spec/mapping/find-mapping.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { redo, undo, useProject } from '../project/project.ts';
import { goToStep, useStep } from '../shell/step.ts';
import { type StarsState, useStars } from '../stars/stars-state.ts';
import { currentSelection, select } from './canvas/canvas-state.ts';
import type { Selection } from './canvas/selection.ts';
import { DETAILS_ID } from './details/details-focus.ts';
import { backToTables, openMapping, useOpenMapping } from './open-mapping.ts';

// An undo that nobody sees is work lost unnoticed, so it returns to where the edit was made.

interface View {
  readonly mapping?: string;
  /** For an edit in the details, which shows only while the same thing is selected. */
  readonly selection?: Selection;
  readonly stars: Pick<StarsState, 'isOn' | 'field'>;
}

/** By the spec that the edit made. Undefined for an edit in another step. */
const views = new WeakMap<Spec, View | undefined>();

useProject.subscribe(({ spec }) => {
  if (!spec || views.has(spec)) return;
  const isInDetails = document.activeElement?.closest(`#${DETAILS_ID}`);
  const { isOn, field } = useStars.getState();
  const selection = isInDetails || isOn ? currentSelection() : undefined;
  const view = { mapping: useOpenMapping.getState(), selection, stars: { isOn, field } };
  views.set(spec, useStep.getState() === 'map' ? view : undefined);
});

export function undoInSight(): void {
  const edited = currentSpec();
  undo();
  if (currentSpec() !== edited) showEdit(edited);
}

export function redoInSight(): void {
  const before = currentSpec();
  redo();
  if (currentSpec() !== before) showEdit(currentSpec());
}

function currentSpec(): Spec | undefined {
  return useProject.getState().spec;
}

function showEdit(edited: Spec | undefined): void {
  const view = edited && views.get(edited);
  const spec = currentSpec();
  if (!view || !spec) return;
  if (view.mapping !== undefined && findMapping(spec, view.mapping)) openMapping(view.mapping);
  else backToTables();
  if (view.selection) select(view.selection);
  useStars.setState(view.stars);
  goToStep('map');
}
