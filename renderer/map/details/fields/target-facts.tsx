import { Stack } from '@mantine/core';
import { memo } from 'react';
import type {
  TargetField,
  TargetModel,
  TargetTable,
} from '../../../../spec/target/target-model.ts';
import { Facts } from '../../../widgets/facts.tsx';
import { DocsLink } from '../docs-link.tsx';

interface TargetFactsProps {
  readonly model: TargetModel;
  readonly table: TargetTable;
  readonly field: TargetField;
}

export const TargetFacts = memo(({ model, table, field }: TargetFactsProps) => {
  const { type, required, primaryKey, references, domain } = field;
  return (
    <Stack gap={6}>
      <Facts
        facts={{
          Type: `${type}, ${required ? 'required' : 'optional'}`,
          Key: primaryKey ? 'Primary key' : undefined,
          'Refers to': references && `${references.table}.${references.field}`,
          Domain: domain,
        }}
      />
      <DocsLink model={model.name} table={table.name} />
    </Stack>
  );
});
