import { Group, Text } from '@mantine/core';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { FirstFew } from './first-few.tsx';
import { withCode } from './with-code.tsx';

interface WarningsProps {
  readonly warnings: readonly string[];
  /** They say what was done, and ask for nothing. */
  readonly areNotes?: boolean;
  readonly atFirst?: number;
}

export function Warnings({ warnings, areNotes, atFirst = 4 }: WarningsProps): ReactNode {
  const Icon = areNotes ? Info : TriangleAlert;
  return (
    <FirstFew items={[...new Set(warnings)]} atFirst={atFirst}>
      {(warning) => (
        <Group key={warning} role="note" gap={8} py={2} wrap="nowrap" align="start">
          <Icon color={areNotes ? 'var(--text-dim)' : 'var(--warning)'} style={{ marginTop: 2 }} />
          <Text size="xs" style={{ overflowWrap: 'anywhere' }}>
            {withCode(warning)}
          </Text>
        </Group>
      )}
    </FirstFew>
  );
}
