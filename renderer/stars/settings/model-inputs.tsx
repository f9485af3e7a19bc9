import { Checkbox, MultiSelect, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { holds, type Values } from '../../../spec/warehouse/model-settings.ts';
import type { Input, InputProps } from '../../forms/form.tsx';

// A model names its fields as they are, where an expression would put some in quotes.

export function namesOfFields({ fields }: TargetTable, values?: Values): string[] {
  return fields.filter((field) => !values || holds(field, values)).map(({ name }) => name);
}

interface Offering {
  readonly names: readonly string[];
}

/** One of some names, or none. A name that is not among them stays in sight until it is changed. */
export function OneName(props: InputProps<string | undefined> & Offering): ReactNode {
  const { scope: _, names, value, placeholder = 'None', onChange, ...input } = props;
  return (
    <NativeSelect
      {...input}
      data={[{ value: '', label: placeholder }, ...new Set([...names, ...(value ? [value] : [])])]}
      value={value ?? ''}
      onChange={({ target }) => onChange(target.value || undefined)}
    />
  );
}

/** In the order in which they are chosen. */
export function SomeNames(
  props: Omit<InputProps<readonly string[]>, 'label'> & Offering & { label?: string },
): ReactNode {
  const { scope: _, names, value, placeholder, ...input } = props;
  return (
    <MultiSelect
      {...input}
      searchable
      hidePickedOptions
      selectFirstOptionOnChange
      placeholder={value.length > 0 ? undefined : placeholder}
      data={[...new Set([...names, ...value])]}
      value={[...new Set(value)]}
    />
  );
}

export const Tick: Input<boolean | undefined> = ({ label, value, onChange }) => (
  <Checkbox label={label} checked={!!value} onChange={({ target }) => onChange(target.checked)} />
);
