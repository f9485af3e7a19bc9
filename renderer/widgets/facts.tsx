import { DataList } from '@mantine/core';
import type { ReactNode } from 'react';

/** Labels beside their values. A fact without a value is left out. */
export function Facts({ facts }: { readonly facts: Record<string, ReactNode> }): ReactNode {
  const known = Object.entries(facts).filter(([, value]) => value !== undefined && value !== '');
  return (
    <DataList size="xs" gap={4} labelWidth={104}>
      {known.map(([label, value]) => (
        <DataList.Item key={label}>
          <DataList.ItemLabel>{label}</DataList.ItemLabel>
          <DataList.ItemValue style={{ overflowWrap: 'anywhere' }}>{value}</DataList.ItemValue>
        </DataList.Item>
      ))}
    </DataList>
  );
}
