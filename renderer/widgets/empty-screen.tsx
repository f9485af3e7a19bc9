import { Center, EmptyState } from '@mantine/core';
import type { ReactNode } from 'react';

interface EmptyScreenProps {
  readonly title: string;
  readonly description: string;
  readonly children: ReactNode;
}

/** Stands in for a step that has nothing to work on. */
export function EmptyScreen({ title, description, children }: EmptyScreenProps): ReactNode {
  return (
    <Center h="100%" pb={80}>
      <EmptyState maw={520}>
        <EmptyState.Title order={1}>{title}</EmptyState.Title>
        <EmptyState.Description>{description}</EmptyState.Description>
        {children}
      </EmptyState>
    </Center>
  );
}
