import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { host, hostQueries, queryClient } from '../api/host.ts';
import { pickPath } from '../paths/pick-path.tsx';
import { splitPath } from '../paths/split-path.ts';
import { FailureNote } from '../widgets/failure-note.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { useSearchedVocabulary } from './use-concepts.ts';

/** Says which vocabulary is searched, and lets the user choose another. */
export function VocabularyChoice(): ReactNode {
  const vocabulary = useSearchedVocabulary();
  const setting = useMutation({
    mutationFn: (folder: string) => host.concepts.setVocabulary.mutate(folder),
    onSuccess: () => queryClient.invalidateQueries(hostQueries.concepts.pathFilter()),
  });

  async function choose(): Promise<void> {
    const title = 'Choose the folder of an Athena download';
    const folder = await pickPath({ title, kind: 'folder', near: vocabulary });
    if (folder) setting.mutate(folder);
  }

  const current = vocabulary
    ? `Vocabulary: ${splitPath(vocabulary).name}`
    : 'Built-in concepts only';
  return (
    <>
      <Group gap={4} wrap="nowrap">
        <Text size="xs" c="dimmed" truncate flex={1} title={vocabulary} role="status">
          {setting.isPending ? 'Indexing, just this once…' : current}
        </Text>
        <Button size="compact-xs" loading={setting.isPending} onClick={choose}>
          {vocabulary ? 'Change…' : 'Add an Athena download…'}
        </Button>
        {vocabulary && (
          <IconButton icon={X} label="Forget the vocabulary" onClick={() => setting.mutate('')} />
        )}
      </Group>
      <FailureNote error={setting.error} />
    </>
  );
}
