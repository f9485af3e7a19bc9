import { BaseEdge, type EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import classes from './arrow.module.css';
import type { ArrowEdge } from './flow-elements.ts';

const PORT_RADIUS = 4;
const HEAD_LENGTH = 7;
const LANE_HEIGHT = 26;

export function ArrowView(props: EdgeProps<ArrowEdge>): ReactNode {
  const { sourceX, sourceY, targetX, targetY, selected, data } = props;
  const tip = targetX - PORT_RADIUS;
  const end = tip - HEAD_LENGTH;
  const middle = (sourceX + end) / 2;
  const sag = (data?.lane ?? 0) * LANE_HEIGHT;
  const curve = `C${middle},${sourceY + sag} ${middle},${targetY + sag} ${end},${targetY}`;

  return (
    <g
      className={classes.arrow}
      data-state={data?.arrow.state}
      data-emphasis={data?.emphasis}
      data-selected={selected || undefined}
    >
      <BaseEdge
        path={`M${sourceX},${sourceY} ${curve}`}
        className={classes.line}
        interactionWidth={18}
      />
      <path d={`M${tip},${targetY} l-${HEAD_LENGTH},-4 v8 z`} fill="currentColor" />
    </g>
  );
}
