import { Button, Center, EmptyState, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { runCommand } from '../commands/command.ts';
import { useProject } from '../project/project.ts';
import { NeedsProject } from '../start/needs-project.tsx';
import { EmptyScreen } from '../widgets/empty-screen.tsx';
import { FailureNote } from '../widgets/failure-note.tsx';
import { useReport } from './use-report.ts';

/** Stands in for a view of the report while that is loading, missing or unreadable. */
export function NeedsReport(): ReactNode {
  const { error, isFetching } = useReport();
  const isOpen = useProject(({ spec }) => spec !== undefined);
  if (isFetching) {
    return (
      <Center h="100%">
        <Loader size="sm" role="status" aria-label="Reading the report" />
      </Center>
    );
  }
  if (!isOpen) return <NeedsProject title="No scan report is open" />;
  // Opening a report here would start a new project in place of this one.
  return (
    <EmptyScreen
      title="The scan report is not here"
      description="A spec holds no values. Link its report to browse them."
    >
      <FailureNote error={error} />
      <EmptyState.Actions>
        <Button variant="filled" onClick={() => runCommand('locate-report')}>
          Locate the report…
        </Button>
      </EmptyState.Actions>
    </EmptyScreen>
  );
}
