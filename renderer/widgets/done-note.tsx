import { Group, Text } from '@mantine/core';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';

/** Says what a job has made. */
export function DoneNote({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <Group gap={8} wrap="nowrap" align="start">
      <CircleCheck color="var(--success)" style={{ marginTop: 2 }} />
      <Text role="status" style={{ overflowWrap: 'anywhere' }}>
        {children}
      </Text>
    </Group>
  );
}
