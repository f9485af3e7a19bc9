import { Text, UnstyledButton } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../spec/mapping/check/problem.ts';
import { FixButtons } from '../../suggest/fix-buttons.tsx';
import { Excerpt } from '../../widgets/excerpt.tsx';
import { FirstFew } from '../../widgets/first-few.tsx';
import { showPlace } from '../show-place.ts';
import classes from './details.module.css';

interface ProblemNotesProps {
  readonly problems: readonly Problem[];
  /** Whether the problems are of fields that are not in view, to which a click then leads. */
  readonly leadToFields?: boolean;
}

export function ProblemNotes({ problems, leadToFields }: ProblemNotesProps): ReactNode {
  return (
    <FirstFew items={problems} atFirst={4}>
      {(problem, index) => (
        <div key={index}>
          <Note problem={problem} leadsToField={leadToFields} />
          <FixButtons problem={problem} />
        </div>
      )}
    </FirstFew>
  );
}

function Note({ problem, leadsToField }: { problem: Problem; leadsToField?: boolean }): ReactNode {
  const { severity, message, place, within } = problem;
  const icon = <CircleAlert color={severity === 'error' ? 'var(--danger)' : 'var(--warning)'} />;
  const className = `${classes.row} ${classes.problem}`;
  if (!leadsToField || !('target' in place)) {
    return (
      <div role="note" className={className}>
        {icon}
        <div>
          {message}
          <Excerpt within={within} />
        </div>
      </div>
    );
  }
  return (
    <UnstyledButton className={className} onClick={() => showPlace(place)}>
      {icon}
      <span>
        <Text span inherit fw={600}>
          {place.target}:
        </Text>{' '}
        {message}
      </span>
    </UnstyledButton>
  );
}
