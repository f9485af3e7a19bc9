import { UnstyledButton } from '@mantine/core';
import { CircleAlert, KeyRound, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../spec/mapping/check/problem.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { editTable } from '../../../spec/warehouse/edits/edit-model.ts';
import { renameField } from '../../../spec/warehouse/edits/rename-in-model.ts';
import { type Editing, Form } from '../../forms/form.tsx';
import forms from '../../forms/forms.module.css';
import { NameInput } from '../../forms/name-input.tsx';
import type { Scope } from '../../forms/scope.ts';
import { ProblemNotes } from '../../map/details/problem-notes.tsx';
import { edit } from '../../project/project.ts';
import { bringIntoView } from '../../widgets/bring-into-view.ts';
import { IconButton } from '../../widgets/icon-button.tsx';
import classes from '../stars.module.css';
import { useStars } from '../stars-state.ts';
import { fieldParts, TYPE_PART } from './field-parts.tsx';
import { namesOfFields } from './model-inputs.tsx';

interface FieldCardProps {
  readonly scope: Scope;
  readonly table: TargetTable;
  readonly field: TargetField;
  readonly problems: readonly Problem[];
  /** Offers what the table lacks, which a setting here may just have called for. */
  readonly remedy: ReactNode;
}

export function FieldCard({ scope, table, field, problems, remedy }: FieldCardProps): ReactNode {
  const { name } = field;
  const isOpen = useStars((state) => state.field === name);
  const at = table.fields.indexOf(field);
  const setFields = (fields: readonly TargetField[], typing?: string): void =>
    edit((spec) => editTable(spec, table.name, (before) => ({ ...before, fields })), {
      typing: typing && `${table.name} ${name} ${typing}`,
    });
  const editing: Editing<TargetField> = {
    scope,
    value: field,
    onChange: (changed, typing) => setFields(table.fields.with(at, changed), typing),
  };

  return (
    <section aria-label={`Field ${name}`} className={classes.field} data-open={isOpen || undefined}>
      <div className={forms.head}>
        <UnstyledButton
          className={forms.summary}
          aria-expanded={isOpen}
          onClick={() => useStars.setState({ field: isOpen ? undefined : name })}
        >
          {name}
          {field.primaryKey && <KeyRound color="var(--text-dim)" />}
          {problems.length > 0 && <CircleAlert color="var(--danger)" />}
          <span className={classes.fieldNote}>{summaryOf(field)}</span>
        </UnstyledButton>
        {isOpen && (
          <IconButton
            icon={Trash2}
            label={`Remove ${name}`}
            onClick={() => setFields(table.fields.toSpliced(at, 1))}
          />
        )}
      </div>
      {isOpen && (
        <div ref={bringIntoView} className={forms.body}>
          <div className={forms.pair}>
            <NameInput
              label="Name"
              value={name}
              taken={namesOfFields(table)}
              onRename={(fresh) => {
                edit((spec) => renameField(spec, table.name, name, fresh));
                useStars.setState({ field: fresh });
              }}
            />
            {TYPE_PART(editing)}
          </div>
          <Form parts={fieldParts(field, table)} {...editing} />
          <ProblemNotes problems={problems} />
          {remedy}
        </div>
      )}
    </section>
  );
}

function summaryOf(field: TargetField): string {
  const { references, role, history = 1, measure, lag, of, part, type } = field;
  const notes = [
    references && `→ ${references.table}`,
    role,
    history > 1 && `history ${history}`,
    lag && 'lag',
    measure,
    of && `of ${of}`,
    part,
  ];
  return notes.filter(Boolean).join(' · ') || type;
}
