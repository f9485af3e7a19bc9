import { UnstyledButton } from '@mantine/core';
import { ArrowDown, ArrowUp, CircleAlert, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { isError, type Problem } from '../../../spec/mapping/check/problem.ts';
import type { Step } from '../../../spec/relations/relation.ts';
import { type Editing, Form, type Part, part } from '../../forms/form.tsx';
import classes from '../../forms/forms.module.css';
import { OptionalLine } from '../../forms/plain-inputs.tsx';
import { bringIntoView } from '../../widgets/bring-into-view.ts';
import { IconButton } from '../../widgets/icon-button.tsx';
import { ProblemNotes } from '../details/problem-notes.tsx';
import { kindOf } from './step-kinds.ts';

interface StepCardProps extends Editing<Step> {
  readonly number: number;
  readonly problems: readonly Problem[];
  readonly isOpen: boolean;
  readonly onToggle: () => void;
  /** Absent at that end of the list. */
  readonly onUp?: () => void;
  readonly onDown?: () => void;
  readonly onRemove: () => void;
}

const LOGIC: Part<Step> = part('logic', OptionalLine, {
  label: 'Logic of this step',
  placeholder: 'In words, for the documents',
});

export function StepCard(props: StepCardProps): ReactNode {
  const { number, problems, isOpen, onToggle, onUp, onDown, onRemove, ...editing } = props;
  const { label, icon: Icon, summary, parts } = kindOf(editing.value);
  const isFaulty = problems.some(isError);
  return (
    <section
      aria-label={`Step ${number}: ${label}`}
      className={classes.card}
      data-faulty={(isFaulty && !isOpen) || undefined}
    >
      <div className={classes.head}>
        <UnstyledButton
          className={classes.summary}
          title={summary(editing.value)}
          aria-expanded={isOpen}
          onClick={onToggle}
        >
          {isFaulty && !isOpen ? <CircleAlert color="var(--danger)" /> : <Icon />}
          {label}
          <span>{summary(editing.value)}</span>
        </UnstyledButton>
        {isOpen && onUp && <IconButton icon={ArrowUp} label="Do it earlier" onClick={onUp} />}
        {isOpen && onDown && <IconButton icon={ArrowDown} label="Do it later" onClick={onDown} />}
        {isOpen && <IconButton icon={Trash2} label="Remove the step" onClick={onRemove} />}
      </div>
      {isOpen && (
        <div ref={bringIntoView} className={classes.body}>
          <Form parts={parts} {...editing} />
          <ProblemNotes problems={problems} />
          {LOGIC(editing)}
        </div>
      )}
    </section>
  );
}
