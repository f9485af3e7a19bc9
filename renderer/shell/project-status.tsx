import { Text } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { splitPath } from '../paths/split-path.ts';
import { useDraftState } from '../project/drafts/keep-drafts.ts';
import { isUnsaved, useProject } from '../project/project.ts';

const UNSAVED = {
  pending: { text: 'Unsaved', color: 'dimmed', tip: 'Keeping a recovery copy…' },
  kept: { text: 'Unsaved', color: 'dimmed', tip: 'A recovery copy is kept until you save.' },
  failed: { text: 'Unsaved, and no recovery copy', color: 'var(--danger)', tip: 'Save now.' },
};

/** Which file is open, and whether all is saved. */
export function ProjectStatus(): ReactNode {
  const origin = useProject((project) => project.origin);
  const hasFile = useProject((project) => project.file !== undefined);
  const unsaved = useProject(isUnsaved);
  const { text, color, tip } = UNSAVED[useDraftState()];
  const { name } = splitPath(origin);
  useDocumentTitle(name ? `${unsaved ? '• ' : ''}${name} – Warren` : 'Warren');

  return (
    <>
      <Text truncate fw={600} title={origin}>
        {name || 'Warren'}
      </Text>
      <Text
        role="status"
        aria-label="Saving"
        size="xs"
        flex="none"
        c={unsaved ? color : 'dimmed'}
        title={unsaved ? tip : undefined}
      >
        {unsaved ? text : hasFile && 'Saved'}
      </Text>
    </>
  );
}
