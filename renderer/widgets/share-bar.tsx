import { Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatShare } from './figures.ts';

interface ShareBarProps {
  readonly fraction: number | undefined;
  readonly color: string;
}

export function ShareBar({ fraction, color }: ShareBarProps): ReactNode {
  return (
    <Group gap={6} wrap="nowrap">
      <Text size="xs" c="dimmed" ta="right" w={46} flex="none">
        {formatShare(fraction)}
      </Text>
      <Progress
        aria-hidden
        value={(fraction ?? 0) * 100}
        color={color}
        size={4}
        flex={1}
        transitionDuration={0}
      />
    </Group>
  );
}
