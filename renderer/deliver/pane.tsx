import { Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface PaneProps {
  readonly title: string;
  readonly lead: string;
  readonly children: ReactNode;
}

export function Pane({ title, lead, children }: PaneProps): ReactNode {
  return (
    <Stack maw={980} mx="auto" px={32} py={28} gap="md">
      <div>
        <Title order={1}>{title}</Title>
        <Text c="dimmed" mt={4}>
          {lead}
        </Text>
      </div>
      {children}
    </Stack>
  );
}
