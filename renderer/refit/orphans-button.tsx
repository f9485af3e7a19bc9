import { Button } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Unlink } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../spec/counted.ts';
import { useProject } from '../project/project.ts';
import { showOrphans } from './orphan-list.tsx';
import { useOrphans } from './use-orphans.ts';

/** A name that is half typed into a filter is no orphan yet, and the search must not slow typing. */
const PAUSE_MS = 400;

/** Shows nothing while there are no orphans. */
export function OrphansButton(): ReactNode {
  const current = useProject((project) => project.spec);
  const [spec] = useDebouncedValue(current, PAUSE_MS);
  const { length } = useOrphans(spec);
  if (length === 0) return null;
  return (
    <Button flex="none" leftSection={<Unlink color="var(--warning)" />} onClick={showOrphans}>
      {counted(length, 'orphan')}
    </Button>
  );
}
