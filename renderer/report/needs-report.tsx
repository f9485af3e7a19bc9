import { Center, Loader } from '@mantine/core';
import type { ReactNode } from 'react';
import { NeedsProject } from '../start/needs-project.tsx';
import { FailureNote } from '../widgets/failure-note.tsx';
import { useReport } from './use-report.ts';

/** Stands in for a view of the report while that is loading, missing or unreadable. */
export function NeedsReport(): ReactNode {
  const { error, isFetching } = useReport();
  if (isFetching) {
    return (
      <Center h="100%">
        <Loader size="sm" role="status" aria-label="Reading the report" />
      </Center>
    );
  }
  return (
    <NeedsProject title="No scan report is open">
      <FailureNote error={error} />
    </NeedsProject>
  );
}
