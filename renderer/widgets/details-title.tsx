import { Group, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';

interface DetailsTitleProps {
  /** What sort of thing is shown, such as `Source field`. */
  readonly kind: string;
  readonly name: ReactNode;
  readonly description?: string;
  /** Buttons that act on it. */
  readonly children?: ReactNode;
}

export function DetailsTitle({ kind, name, description, children }: DetailsTitleProps): ReactNode {
  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <Group gap={2} wrap="nowrap" mih={28} mt={-6}>
        <Text size="xs" c="dimmed" flex={1}>
          {kind}
        </Text>
        {children}
      </Group>
      <Title order={2}>{name}</Title>
      {description && (
        <Text size="xs" c="dimmed" mt={4} style={{ whiteSpace: 'pre-line' }}>
          {description}
        </Text>
      )}
    </div>
  );
}
