import { Button, Input as MantineInput } from '@mantine/core';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeclaredColumn, NamedExpression } from '../../spec/relations/relation.ts';
import type { SummaryName } from '../../spec/relations/resolve/pipeline.ts';
import { IconButton } from '../widgets/icon-button.tsx';
import { ExpressionInput } from './expression/expression-input.tsx';
import { type Editing, type Input, TYPING } from './form.tsx';
import classes from './forms.module.css';
import { freeName } from './free-name.ts';
import { NameInput } from './name-input.tsx';
import { TypeSelect } from './type-select.tsx';

interface RowKind<Row> {
  /** What one row is called. */
  readonly noun: string;
  readonly isOneWord?: boolean;
  readonly start: (name: string) => Row;
  /** The input beside the name. */
  readonly beside: (editing: Editing<Row>) => ReactNode;
  readonly below?: (editing: Editing<Row>) => ReactNode;
}

/** A list of things that each have a name of their own. */
export function namedRows<Row extends { readonly name: string }>(
  kind: RowKind<Row>,
): Input<readonly Row[]> {
  const { noun, isOneWord, start, beside, below } = kind;
  return ({ label, description, value: rows, scope, onChange }) => {
    const names = rows.map(({ name }) => name);
    const editingOf = (row: Row, at: number): Editing<Row> => ({
      value: row,
      scope,
      onChange: (changed, typing) => onChange(rows.with(at, changed), typing && `${at} ${typing}`),
    });
    return (
      <MantineInput.Wrapper label={label} description={description} labelElement="div" size="xs">
        <div className={classes.rows}>
          {rows.map((row, at) => (
            <div key={at} className={classes.row}>
              <NameInput
                aria-label={`Name of ${noun} ${at + 1}`}
                value={row.name}
                taken={names}
                isOneWord={isOneWord}
                onRename={(name) => onChange(rows.with(at, { ...row, name }))}
              />
              {beside(editingOf(row, at))}
              <IconButton
                icon={X}
                label={`Remove ${row.name}`}
                onClick={() => onChange(rows.toSpliced(at, 1))}
              />
              {below?.(editingOf(row, at))}
            </div>
          ))}
          <Button
            size="compact-xs"
            w="fit-content"
            leftSection={<Plus />}
            onClick={() => onChange([...rows, start(freeName(noun, names))])}
          >
            Add a {noun}
          </Button>
        </div>
      </MantineInput.Wrapper>
    );
  };
}

/** New fields with their expressions, which can start with one of `summaries`. */
export function newFields(
  placeholder: string,
  summaries?: readonly SummaryName[],
): Input<readonly NamedExpression[]> {
  return namedRows<NamedExpression>({
    noun: 'field',
    start: (name) => ({ name, expression: '' }),
    beside: ({ value: row, scope, onChange }) => (
      <ExpressionInput
        label={`Expression for ${row.name}`}
        hidesLabel
        placeholder={placeholder}
        table={scope.table}
        summaries={summaries}
        value={row.expression}
        onChange={(expression) => onChange({ ...row, expression }, TYPING)}
      />
    ),
  });
}

export const ColumnsInput = namedRows<DeclaredColumn>({
  noun: 'column',
  start: (name) => ({ name, type: 'text' }),
  beside: (editing) => <TypeSelect {...editing} />,
});
