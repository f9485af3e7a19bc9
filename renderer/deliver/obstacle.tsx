import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { LinkButton } from '../widgets/link-button.tsx';
import { useDeliver } from './deliver-state.ts';

/** Says why the spec cannot run, and leads to the problems. */
export function Obstacle({ text }: { readonly text: string }): ReactNode {
  return (
    <Text size="xs" c="var(--warning)">
      {text}{' '}
      <LinkButton isInline onClick={() => useDeliver.setState({ pane: 'problems' })}>
        See the problems
      </LinkButton>
    </Text>
  );
}
