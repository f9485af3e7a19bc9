import { memo } from 'react';
import type { TargetField, TargetModel, TargetTable } from '../../../spec/target/target-model.ts';
import { Facts } from '../../widgets/facts.tsx';

interface TargetFactsProps {
  readonly model: TargetModel;
  readonly table: TargetTable;
  readonly field: TargetField;
}

export const TargetFacts = memo(({ field }: TargetFactsProps) => {
  const { type, required, primaryKey, references, domain } = field;
  return (
    <Facts
      facts={{
        Type: `${type}, ${required ? 'required' : 'optional'}`,
        Key: primaryKey ? 'Primary key' : undefined,
        'Refers to': references && `${references.table}.${references.field}`,
        Domain: domain,
      }}
    />
  );
});
