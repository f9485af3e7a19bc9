import { useCallbackRef } from '@mantine/hooks';
import { Plus } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { NameSelect } from '../../widgets/name-select.tsx';
import { type BoxPlace, endsFrom, OTHER_SIDE } from '../canvas/board.ts';
import { focusColumn } from '../canvas/focus.ts';
import { linkAndSelect } from '../canvas/gestures.ts';
import { namesBeyondBoard, type Scene } from '../scene.ts';

const INPUT_ID = 'link-input';
const ICON = <Plus />;

export function focusLinkInput(): void {
  document.getElementById(INPUT_ID)?.focus();
}

/** Makes an arrow from a box to the one whose name is typed. */
export function LinkInput({ scene, box }: { scene: Scene; box: BoxPlace }): ReactNode {
  const { board, edits } = scene;
  const other = OTHER_SIDE[box.side];
  const label = `Map ${other === 'target' ? 'to' : 'from'} a ${other} ${board.noun}`;
  // With the same properties, the input is not drawn again for each box that is selected.
  const others = board.boxes[other];
  const names = useMemo(() => others.map(({ name }) => name), [others]);
  const link = useCallbackRef((name: string) => {
    linkAndSelect(edits, [endsFrom(box, name)]);
    focusColumn(box.side);
  });
  const moreNames = useCallbackRef(() => namesBeyondBoard(scene, other));
  return (
    <NameSelect
      id={INPUT_ID}
      aria-label={label}
      placeholder={`${label}…`}
      leftSection={ICON}
      names={names}
      moreNames={moreNames}
      onChoose={link}
    />
  );
}
