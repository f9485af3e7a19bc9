import { create } from 'zustand';
import { findMapping } from '../../spec/mapping/find-mapping.ts';
import { useProject } from '../project/project.ts';
import { FRESH_CANVAS, useCanvas } from './canvas/canvas-state.ts';
import { onlyArrows } from './canvas/selection.ts';

/** The id of the table mapping whose fields are on the canvas. Without one, the tables are. */
export const useOpenMapping = create<string | undefined>(() => undefined);

/** How the user left the tables. */
let tableCanvas = FRESH_CANVAS;

export function openMapping(id: string): void {
  const open = useOpenMapping.getState();
  if (open === undefined) tableCanvas = useCanvas.getState();
  if (open !== id) useCanvas.setState(FRESH_CANVAS);
  useOpenMapping.setState(id, true);
}

export function backToTables(): void {
  const id = useOpenMapping.getState();
  if (id === undefined) return;
  useCanvas.setState({ ...tableCanvas, selection: onlyArrows([id]), linkingFrom: undefined });
  useOpenMapping.setState(undefined, true);
}

// Undo can take the open mapping away, and another project has a canvas of its own.
useProject.subscribe(({ id, spec }, before) => {
  const open = useOpenMapping.getState();
  if (id !== before.id) {
    backToTables();
    useCanvas.setState(FRESH_CANVAS);
  } else if (spec && open !== undefined && !findMapping(spec, open)) backToTables();
});
