import { BaseEdge, type EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import classes from './arrow.module.css';
import { curveBetween, HEAD_LENGTH } from './arrow-curve.ts';
import type { Arrow } from './board.ts';
import { useHoveredArrow } from './canvas-state.ts';
import type { ArrowEdge } from './flow-elements.ts';

const HEAD = `v-4 l${HEAD_LENGTH},4 l-${HEAD_LENGTH},4 z`;

export function ArrowView(props: EdgeProps<ArrowEdge>): ReactNode {
  const { id, sourceX, sourceY, targetX, targetY, selected, data } = props;
  const isHovered = useHoveredArrow((hovered) => hovered === id);
  const curve = curveBetween(
    { x: sourceX, y: sourceY },
    { x: targetX, y: targetY },
    data?.lane ?? 0,
  );
  const [start, ...rest] = curve.map(({ x, y }) => `${x},${y}`);

  return (
    <g
      className={classes.arrow}
      data-state={data?.arrow.state}
      data-emphasis={data?.emphasis}
      data-selected={selected || undefined}
      data-hovered={isHovered || undefined}
    >
      <BaseEdge
        path={`M${start} C${rest.join(' ')}`}
        className={classes.line}
        interactionWidth={18}
      />
      <path d={`M${rest.at(-1)} ${HEAD}`} fill="currentColor" />
    </g>
  );
}

/** A short arrow in the style of its state, for lists and the legend. */
export function ArrowSample({ state }: Pick<Arrow, 'state'>): ReactNode {
  return (
    <svg aria-hidden width={26} height={10} className={classes.arrow} data-state={state}>
      <path d="M0,5 h19" className={classes.line} />
      <path d={`M19,5 ${HEAD}`} fill="currentColor" />
    </svg>
  );
}
