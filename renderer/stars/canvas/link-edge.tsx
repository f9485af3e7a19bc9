import { EdgeLabelRenderer, type EdgeProps } from '@xyflow/react';
import { Fragment, type ReactNode } from 'react';
import classes from '../stars.module.css';
import type { LinkEdge } from './star-elements.ts';

const MOST_ROLES = 4;

export function LinkView({ data, markerEnd }: EdgeProps<LinkEdge>): ReactNode {
  if (!data) return null;
  const { course, roles, isMade, emphasis } = data;
  const shown = roles.length > MOST_ROLES ? roles.slice(0, MOST_ROLES - 1) : roles;
  const names = [...new Set(shown.map(({ name }) => name))];
  const shift = course.runs === 'left' ? '-100%' : '0';
  return (
    <>
      <path
        d={course.path}
        markerEnd={markerEnd}
        className={classes.link}
        data-made={isMade || undefined}
        data-emphasis={emphasis}
      />
      {roles.length > 0 && (
        <EdgeLabelRenderer>
          <div
            className={classes.roles}
            data-in-column={course.isInColumn}
            data-runs={course.runs}
            data-emphasis={emphasis}
            title={roles.map(({ name, view }) => (view ? `${name}, as ${view}` : name)).join('\n')}
            style={{
              transform: `translate(${course.x}px, ${course.y}px) translate(${shift}, -50%)`,
            }}
          >
            {course.isInColumn
              ? names.join(', ')
              : names.map((name) => <div key={name}>{breakable(name)}</div>)}
            {shown !== roles && <div>and {roles.length - shown.length} more</div>}
          </div>
        </EdgeLabelRenderer>
      )}
    </>
  );
}

/** A long name wraps after an underscore. */
function breakable(name: string): ReactNode {
  return name.split(/(?<=_)/).map((word, at) => (
    <Fragment key={at}>
      {word}
      <wbr />
    </Fragment>
  ));
}
