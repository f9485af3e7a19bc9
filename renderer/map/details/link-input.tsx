import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { type BoxPlace, endsFrom, OTHER_SIDE } from '../canvas/board.ts';
import { focusColumn } from '../canvas/focus.ts';
import { linkAndSelect } from '../canvas/gestures.ts';
import type { Scene } from '../scene.ts';
import { NameSelect } from './name-select.tsx';

const INPUT_ID = 'link-input';

export function focusLinkInput(): void {
  document.getElementById(INPUT_ID)?.focus();
}

/** Makes an arrow from a box to the one whose name is typed. */
export function LinkInput({ scene, box }: { scene: Scene; box: BoxPlace }): ReactNode {
  const { board, edits } = scene;
  const other = OTHER_SIDE[box.side];
  const label = `Map ${other === 'target' ? 'to' : 'from'} a ${other} ${board.noun}`;
  return (
    <NameSelect
      id={INPUT_ID}
      aria-label={label}
      placeholder={`${label}…`}
      leftSection={<Plus />}
      names={board.boxes[other].map(({ name }) => name)}
      onChoose={(name) => {
        linkAndSelect(edits, [endsFrom(box, name)]);
        focusColumn(box.side);
      }}
    />
  );
}
