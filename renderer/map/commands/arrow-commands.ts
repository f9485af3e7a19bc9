import { CircleCheck, CircleDashed, Link2, TextCursorInput, Trash2, Unlink2 } from 'lucide-react';
import type { Command } from '../../commands/command.ts';
import { formatCount } from '../../widgets/figures.ts';
import type { Arrow } from '../canvas/board.ts';
import { currentSelection, select } from '../canvas/canvas-state.ts';
import { focusColumn } from '../canvas/focus.ts';
import { linkAndSelect } from '../canvas/gestures.ts';
import { arrowsInFocus, NOTHING, onlyBox, sizeOf } from '../canvas/selection.ts';
import { focusLinkInput } from '../details/link-input.tsx';
import type { Scene } from '../scene.ts';

const MOST_AT_ONCE = 1000;

/** The shortcuts with `mod` are Rabbit-in-a-Hat's. */
export function arrowCommands(scene: () => Scene): Command[] {
  const inFocus = (): Arrow[] => arrowsInFocus(currentSelection(), scene().board.arrows);
  const selectedArrows = (): Arrow[] =>
    arrowsInFocus({ ...NOTHING, arrows: currentSelection().arrows }, scene().board.arrows);
  const hasBothSides = (): boolean =>
    currentSelection().source.length > 0 && currentSelection().target.length > 0;

  function linkAll(): void {
    const { source: sources, target: targets } = currentSelection();
    if (sources.length * targets.length > MOST_AT_ONCE) {
      throw new Error(
        `That would make more than ${formatCount(MOST_AT_ONCE)} arrows at once. Select fewer boxes.`,
      );
    }
    const pairs = sources.flatMap((source) => targets.map((target) => ({ source, target })));
    linkAndSelect(scene().edits, pairs);
  }

  function deleteArrows(): void {
    const arrows = selectedArrows();
    scene().edits.unlink(arrows);
    if (arrows[0]) select(onlyBox({ side: 'source', name: arrows[0].source }));
    focusColumn('source');
  }

  return [
    {
      id: 'link-by-typing',
      label: 'Map by typing a name',
      group: 'Map',
      icon: TextCursorInput,
      shortcuts: ['Enter', 'L'],
      isAvailable: () => sizeOf(currentSelection()) === 1 && currentSelection().arrows.length === 0,
      run: focusLinkInput,
    },
    {
      id: 'make-mappings',
      label: 'Make mappings',
      group: 'Map',
      icon: Link2,
      shortcuts: ['mod+M'],
      isAvailable: hasBothSides,
      run: linkAll,
    },
    {
      id: 'remove-mappings',
      label: 'Remove mappings',
      group: 'Map',
      icon: Unlink2,
      shortcuts: ['mod+R'],
      // Out of habit, this key also reloads a page. One selected table must not lose its work to it.
      isAvailable: () => (hasBothSides() || selectedArrows().length > 0) && inFocus().length > 0,
      run: () => scene().edits.unlink(hasBothSides() ? inFocus() : selectedArrows()),
    },
    {
      id: 'delete-arrows',
      label: 'Delete arrow',
      group: 'Map',
      icon: Trash2,
      shortcuts: ['Delete', 'Backspace'],
      isAvailable: () => selectedArrows().length > 0,
      run: deleteArrows,
    },
    {
      id: 'mark-complete',
      label: 'Mark complete',
      group: 'Map',
      icon: CircleCheck,
      shortcuts: ['mod+D'],
      isAvailable: () => inFocus().length > 0,
      run: () => scene().edits.markComplete(inFocus(), true),
    },
    {
      id: 'mark-incomplete',
      label: 'Mark incomplete',
      group: 'Map',
      icon: CircleDashed,
      shortcuts: ['mod+I'],
      isAvailable: () => inFocus().length > 0,
      run: () => scene().edits.markComplete(inFocus(), false),
    },
  ];
}
