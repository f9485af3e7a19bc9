import { Paper, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface RunFormProps {
  readonly canRun: boolean;
  readonly onRun: () => unknown;
  readonly children: ReactNode;
}

/** The inputs of a job, which Enter starts. */
export function RunForm({ canRun, onRun, children }: RunFormProps): ReactNode {
  return (
    <Paper
      withBorder
      p="md"
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        if (canRun) onRun();
      }}
    >
      <Stack gap="md">{children}</Stack>
    </Paper>
  );
}
