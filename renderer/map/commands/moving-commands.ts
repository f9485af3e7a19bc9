import { ArrowLeft, Maximize2, MoveDownRight, PencilLine, Search } from 'lucide-react';
import type { Command } from '../../commands/command.ts';
import { currentSelection, select, useCanvas } from '../canvas/canvas-state.ts';
import { filterBoard } from '../canvas/filter-board.ts';
import { focusFilter } from '../canvas/focus.ts';
import { NOTHING, nextArrow, onlyArrow, sizeOf } from '../canvas/selection.ts';
import { focusDetails } from '../details/details-focus.ts';
import { backToTables, openMapping } from '../open-mapping.ts';
import type { Scene } from '../scene.ts';

/** Getting about the canvas. None of these changes the spec. */
export function movingCommands(scene: () => Scene): Command[] {
  const selectedMapping = (): string | undefined =>
    scene().mapping ? undefined : onlyArrow(currentSelection(), scene().board)?.id;

  function stepBack(): void {
    if (useCanvas.getState().linkingFrom) useCanvas.setState({ linkingFrom: undefined });
    else if (sizeOf(currentSelection()) > 0) select(NOTHING);
    else backToTables();
  }

  return [
    {
      id: 'open-fields',
      label: 'Open the field mappings',
      group: 'Map',
      icon: Maximize2,
      shortcuts: ['Enter'],
      isAvailable: () => selectedMapping() !== undefined,
      run: () => openMapping(selectedMapping() ?? ''),
    },
    {
      id: 'next-arrow',
      label: 'Select the next arrow',
      group: 'Map',
      icon: MoveDownRight,
      shortcuts: ['N'],
      isAvailable: () => scene().board.arrows.length > 0,
      run: () =>
        select(nextArrow(currentSelection(), filterBoard(scene().board, useCanvas.getState()))),
    },
    {
      id: 'edit-details',
      label: 'Write logic or a comment',
      group: 'Map',
      icon: PencilLine,
      shortcuts: ['E'],
      run: focusDetails,
    },
    {
      id: 'filter',
      label: 'Filter',
      group: 'Map',
      icon: Search,
      shortcuts: ['mod+F'],
      run: focusFilter,
    },
    {
      id: 'step-back',
      label: 'Deselect, or go back to the tables',
      group: 'Map',
      icon: ArrowLeft,
      shortcuts: ['Escape'],
      run: stepBack,
    },
  ];
}
