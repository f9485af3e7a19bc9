import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ChecksSummary } from '../../../host/api-types.ts';
import { Warnings } from '../../widgets/warnings.tsx';

/** What the checks of the loaded tables found. */
export function LoadChecks({ checks }: { readonly checks: ChecksSummary }): ReactNode {
  return (
    <Stack component="section" aria-label="Checks of the load" gap={4}>
      <Text fw={600}>{checks.verdict}</Text>
      <Warnings warnings={checks.findings} />
      <Warnings warnings={checks.skipped} areNotes />
    </Stack>
  );
}
