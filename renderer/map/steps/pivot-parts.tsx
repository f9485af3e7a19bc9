import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { PivotColumn, StepOf } from '../../../spec/relations/relation.ts';
import { AGGREGATES } from '../../../spec/relations/resolve/pipeline.ts';
import { ExpressionInput } from '../../forms/expression/expression-input.tsx';
import { type InputProps, type Part, part, TYPING } from '../../forms/form.tsx';
import { FieldsInput } from '../../forms/list-inputs.tsx';
import { namedRows } from '../../forms/named-rows.tsx';
import { ValueInput } from '../../forms/plain-inputs.tsx';

function AggregateInput({ scope, onChange, ...input }: InputProps<string>): ReactNode {
  return (
    <ExpressionInput
      {...input}
      table={scope.table}
      summaries={AGGREGATES}
      onChange={(text) => onChange(text, TYPING)}
    />
  );
}

const ColumnsInput = namedRows<PivotColumn>({
  noun: 'column',
  start: (name) => ({ name, value: '' }),
  beside: ({ value: row, onChange }) => (
    <TextInput
      aria-label={`Value for ${row.name}`}
      placeholder="Its value"
      value={row.value}
      onChange={({ target }) => onChange({ ...row, value: target.value }, TYPING)}
    />
  ),
});

export const PIVOT_PARTS: readonly Part<StepOf<'pivot'>>[] = [
  part('per', FieldsInput, { label: 'A row for each', placeholder: 'All rows together' }),
  part('by', ValueInput, { label: 'A column for each value of', placeholder: 'month(start)' }),
  part('value', AggregateInput, { label: 'Each column holds', placeholder: 'sum(amount)' }),
  part('columns', ColumnsInput, { label: 'Columns' }),
];
