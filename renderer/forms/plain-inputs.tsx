import { NativeSelect, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { NameSelect } from '../widgets/name-select.tsx';
import { ExpressionInput } from './expression/expression-input.tsx';
import { type Input, type InputProps, optional, TYPING } from './form.tsx';
import classes from './forms.module.css';
import { NameInput } from './name-input.tsx';
import { fieldNames, tableNames } from './scope.ts';

export function LineInput({ scope: _, onChange, ...input }: InputProps<string>): ReactNode {
  return <TextInput {...input} onChange={({ target }) => onChange(target.value, TYPING)} />;
}

/** What reads the field follows its name, so half a name must not enter the spec. */
export function NewNameInput({ scope: _, onChange, ...input }: InputProps<string>): ReactNode {
  return <NameInput {...input} taken={[]} onRename={onChange} />;
}

export function ProseInput({ scope: _, onChange, ...input }: InputProps<string>): ReactNode {
  return (
    <Textarea
      {...input}
      classNames={{ input: classes.prose }}
      onChange={({ target }) => onChange(target.value, TYPING)}
    />
  );
}

export function ValueInput({ scope, onChange, ...input }: InputProps<string>): ReactNode {
  return (
    <ExpressionInput {...input} table={scope.table} onChange={(text) => onChange(text, TYPING)} />
  );
}

export const OptionalLine = optional(LineInput);

export const OptionalValue = optional(ValueInput);

export function FieldInput({ scope, value, onChange, ...input }: InputProps<string>): ReactNode {
  return (
    <NameSelect
      placeholder="Choose a field"
      {...input}
      names={fieldNames(scope)}
      value={value || undefined}
      onChoose={onChange}
    />
  );
}

export function TableInput({ scope, value, onChange, ...input }: InputProps<string>): ReactNode {
  return (
    <NameSelect
      placeholder="Choose a table"
      {...input}
      names={[]}
      moreNames={() => tableNames(scope)}
      value={value || undefined}
      onChoose={onChange}
    />
  );
}

/** One of a few values, each with its words. */
export function choiceOf<Value extends string | number | undefined>(
  choices: readonly (readonly [Value, string])[],
): Input<Value> {
  const data = choices.map(([value = '', label]) => ({ value: String(value), label }));
  return ({ scope: _, placeholder: __, value, onChange, ...input }) => (
    <NativeSelect
      {...input}
      data={data}
      value={String(value ?? '')}
      onChange={({ target }) => {
        const chosen = choices[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    />
  );
}
