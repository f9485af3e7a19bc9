import { Group, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FirstFew } from '../map/details/first-few.tsx';

export function Warnings({ warnings }: { readonly warnings: readonly string[] }): ReactNode {
  return (
    <FirstFew items={[...new Set(warnings)]} atFirst={4}>
      {(warning) => (
        <Group key={warning} role="note" gap={8} py={2} wrap="nowrap" align="start">
          <TriangleAlert color="var(--warning)" style={{ marginTop: 2 }} />
          <Text size="xs" style={{ overflowWrap: 'anywhere' }}>
            {warning}
          </Text>
        </Group>
      )}
    </FirstFew>
  );
}
