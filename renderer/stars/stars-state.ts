import { create } from 'zustand';
import type { Spec } from '../../spec/mapping/spec.ts';
import { BUILT_IN_TARGET_IDS } from '../../spec/target/built-in-targets.ts';
import { select } from '../map/canvas/canvas-state.ts';
import { onlyBox } from '../map/canvas/selection.ts';
import { backToTables } from '../map/open-mapping.ts';
import { onAnotherProject } from '../project/project.ts';
import { goToStep } from '../shell/step.ts';

/** The selected table is the canvas's own, so it stays selected between the two views. */
export interface StarsState {
  /** Whether the Map step shows the stars instead of the mappings. */
  readonly isOn: boolean;
  /** The fact whose star is shown, or `ALL_TABLES`. Undefined until the user chooses. */
  readonly star?: string;
  /** The field of the selected table whose settings are open. */
  readonly field?: string;
}

export const ALL_TABLES = '';

export const useStars = create<StarsState>(() => ({ isOn: false }));

onAnotherProject(() => useStars.setState({ isOn: false }, true));

/** The CDM is no warehouse, and cannot be edited. */
export function canHaveStars({ target }: Spec): boolean {
  return typeof target !== 'string' || !BUILT_IN_TARGET_IDS.includes(target.toLowerCase());
}

export function showStars(table?: string, field?: string): void {
  backToTables();
  if (table !== undefined) select(onlyBox({ side: 'target', name: table }));
  useStars.setState({ isOn: true, field });
  goToStep('map');
}

export function showMappings(): void {
  useStars.setState({ isOn: false });
}
