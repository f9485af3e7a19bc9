import { Component, type ReactNode } from 'react';
import { FailureNote } from '../widgets/failure-note.tsx';
import { Page } from '../widgets/page.tsx';

/** Keeps a fault in one screen from taking the window, and with it Save and Undo. */
export class ScreenBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Page
        title="This step met a fault in Warren"
        lead="Your work is still there. Save it, then go to another step and come back."
      >
        <FailureNote error={this.state.error} />
      </Page>
    );
  }
}
