import { Alert } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeFailure } from '../api/failures.ts';

/** Shows nothing when there is no error. */
export function FailureNote({ error }: { readonly error: unknown }): ReactNode {
  if (!error) return null;
  return (
    <Alert
      color="red"
      p="xs"
      icon={<CircleAlert />}
      style={{ whiteSpace: 'pre-line', flex: 'none' }}
    >
      {describeFailure(error)}
    </Alert>
  );
}
