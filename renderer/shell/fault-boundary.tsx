import { Button, Group } from '@mantine/core';
import { Component, type ReactNode } from 'react';
import { undo, useProject } from '../project/project.ts';
import { FailureNote } from '../widgets/failure-note.tsx';
import { Page } from '../widgets/page.tsx';

/** Keeps a fault in a screen or a dialog from leaving an empty window. The work lives outside React. */
export class FaultBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  private readonly retry = (): void => this.setState({ error: undefined });

  private readonly undoAndRetry = (): void => {
    undo();
    this.retry();
  };

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    const canUndo = useProject.temporal.getState().pastStates.length > 0;
    return (
      <Page title="Warren met a fault of its own" lead="Your work is still there.">
        <FailureNote error={this.state.error} />
        <Group gap="xs">
          <Button variant="filled" onClick={this.retry}>
            Try again
          </Button>
          {canUndo && <Button onClick={this.undoAndRetry}>Undo the last edit</Button>}
        </Group>
      </Page>
    );
  }
}
