import { Button, EmptyState } from '@mantine/core';
import type { ReactNode } from 'react';
import { runCommand } from '../commands/command.ts';
import { goToStep } from '../shell/step.ts';
import { EmptyScreen } from '../widgets/empty-screen.tsx';

interface NeedsProjectProps {
  readonly title?: string;
}

/** What a step shows while there is nothing for it to work on. */
export function NeedsProject({ title = 'No project is open' }: NeedsProjectProps): ReactNode {
  return (
    <EmptyScreen
      title={title}
      description="Scan a source, or open a scan report or a spec that you already have."
    >
      <EmptyState.Actions>
        <Button onClick={() => goToStep('source')}>Scan a source</Button>
        <Button variant="filled" onClick={() => runCommand('open')}>
          Open…
        </Button>
      </EmptyState.Actions>
    </EmptyScreen>
  );
}
