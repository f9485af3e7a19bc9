import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { TYPE_PHRASES, type ValueType } from '../../spec/expression/value-type.ts';
import type { Editing } from './form.tsx';

const TYPES = Object.entries(TYPE_PHRASES).map(([value, label]) => ({ value, label }));

export function TypeSelect<Row extends { name: string; type: ValueType }>({
  value: row,
  onChange,
}: Editing<Row>): ReactNode {
  return (
    <NativeSelect
      aria-label={`Type of ${row.name}`}
      data={TYPES}
      value={row.type}
      // The options are the keys of TYPE_PHRASES.
      onChange={({ target }) => onChange({ ...row, type: target.value as ValueType })}
    />
  );
}
