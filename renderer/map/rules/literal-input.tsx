import { Autocomplete, type AutocompleteProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Literal } from '../../../spec/mapping/spec.ts';

const NULL = 'NULL';

interface LiteralInputProps extends Pick<AutocompleteProps, 'label' | 'placeholder'> {
  /** Undefined while the input is empty. */
  readonly value: Literal | undefined;
  readonly onChange: (value: Literal | undefined) => void;
}

/** A value for the target field. No value is spelled NULL. */
export function LiteralInput({ value, onChange, ...input }: LiteralInputProps): ReactNode {
  return (
    <Autocomplete
      {...input}
      value={value === null ? NULL : (value ?? '')}
      onChange={(text) => onChange(text === NULL ? null : text || undefined)}
    />
  );
}
