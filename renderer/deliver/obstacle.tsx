import { Anchor, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useDeliver } from './deliver-state.ts';

/** Says why the spec cannot run, and leads to the problems. */
export function Obstacle({ text }: { readonly text: string }): ReactNode {
  return (
    <Text size="xs" c="var(--warning)">
      {text}{' '}
      <Anchor
        component="button"
        type="button"
        inherit
        underline="always"
        c="var(--accent)"
        onClick={() => useDeliver.setState({ pane: 'problems' })}
      >
        See the problems
      </Anchor>
    </Text>
  );
}
