import { Alert } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeFailure } from '../api/failures.ts';
import { withCode } from './with-code.tsx';

/** Shows nothing when there is no error. */
export function FailureNote({ error }: { readonly error: unknown }): ReactNode {
  if (!error) return null;
  return (
    <Alert
      bg="var(--danger-wash)"
      bd="1px solid color-mix(in srgb, var(--danger) 30%, transparent)"
      ta="left"
      icon={<CircleAlert color="var(--danger)" />}
      style={{ whiteSpace: 'pre-line' }}
    >
      {withCode(describeFailure(error))}
    </Alert>
  );
}
