import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { OfferList } from '../../suggest/offer-list.tsx';
import { FirstFew } from '../../widgets/first-few.tsx';
import { Section } from '../../widgets/section.tsx';
import { ArrowSample } from '../canvas/arrow-edge.tsx';
import { type BoxPlace, OTHER_SIDE } from '../canvas/board.ts';
import { select } from '../canvas/canvas-state.ts';
import { focusCanvas } from '../canvas/focus.ts';
import { onlyArrows } from '../canvas/selection.ts';
import type { Scene } from '../scene.ts';
import classes from './details.module.css';
import { LinkInput } from './link-input.tsx';
import { Readers } from './tables/readers.tsx';

/** The arrows of one box, each to be selected by a click, and the way to add one. */
export function BoxArrows({ scene, box }: { scene: Scene; box: BoxPlace }): ReactNode {
  const arrows = scene.board.arrows.filter((arrow) => arrow[box.side] === box.name);
  return (
    <>
      <Section title={box.side === 'source' ? 'Mapped to' : 'Mapped from'}>
        <FirstFew key={box.name} items={arrows}>
          {(arrow) => (
            <UnstyledButton
              key={arrow.id}
              className={classes.row}
              onClick={() => {
                select(onlyArrows([arrow.id]));
                focusCanvas();
              }}
            >
              <ArrowSample state={arrow.state} />
              {arrow[OTHER_SIDE[box.side]]}
            </UnstyledButton>
          )}
        </FirstFew>
        <LinkInput scene={scene} box={box} />
      </Section>
      {!scene.mapping && box.side === 'source' && <Readers spec={scene.spec} table={box.name} />}
      <OfferList box={box} />
    </>
  );
}
