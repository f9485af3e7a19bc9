import { Group, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface SectionProps {
  readonly title: string;
  /** Shown at the end of the title's line. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

export function Section({ title, aside, children }: SectionProps): ReactNode {
  return (
    <Stack component="section" aria-label={title} gap={6}>
      <Group justify="space-between" wrap="nowrap" fz="xs" c="dimmed">
        <Title order={3} fz="xs" fw={500} c="var(--text)">
          {title}
        </Title>
        {aside}
      </Group>
      {children}
    </Stack>
  );
}
