import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { NameSelect } from '../../widgets/name-select.tsx';
import { SIDE_TITLES, SIDES } from '../canvas/board.ts';
import { moveAndSelect } from '../canvas/gestures.ts';
import { namesBeyondBoard, type Scene } from '../scene.ts';

/** Moves either end of an arrow without the mouse. */
export function ArrowEndsInput({ scene, id }: { scene: Scene; id: string }): ReactNode {
  const { board, edits } = scene;
  const arrow = board.arrows.find((each) => each.id === id);
  if (!arrow) return null;
  return (
    <SimpleGrid cols={2} spacing="xs">
      {SIDES.map((side) => (
        <NameSelect
          key={side}
          label={`${SIDE_TITLES[side]} ${board.noun}`}
          names={board.boxes[side].map(({ name }) => name)}
          moreNames={() => namesBeyondBoard(scene, side)}
          value={arrow[side]}
          onChoose={(name) => moveAndSelect(edits, arrow, { [side]: name })}
        />
      ))}
    </SimpleGrid>
  );
}
