import { Center, Paper, Text } from '@mantine/core';
import { File, Folder } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FolderEntry } from '../../host/api-types.ts';
import { hasEnding } from '../../spec/names/has-ending.ts';
import { VirtualList } from '../widgets/virtual-list.tsx';

interface FolderListProps {
  /** Undefined until the host has answered. */
  readonly entries: readonly FolderEntry[] | undefined;
  readonly endings: readonly string[];
  readonly selected: FolderEntry | undefined;
  readonly canChoose: (entry: FolderEntry) => boolean;
  readonly onSelect: (entry: FolderEntry) => void;
  readonly onOpen: (entry: FolderEntry) => void;
}

/** A folder's own folders, and its files with one of the endings. */
export function FolderList({ entries, endings, canChoose, ...list }: FolderListProps): ReactNode {
  const listed =
    entries?.filter(({ name, isFolder }) => isFolder || hasEnding(name, endings)) ?? [];
  return (
    <Paper pos="relative" withBorder h="min(340px, 50vh)" p={4} display="flex">
      <VirtualList label="Folders and files" items={listed} {...list}>
        {(entry) => (
          <>
            {entry.isFolder ? <Folder color="var(--accent)" /> : <File color="var(--text-dim)" />}
            <Text truncate c={canChoose(entry) ? undefined : 'dimmed'}>
              {entry.name}
            </Text>
          </>
        )}
      </VirtualList>
      {entries && listed.length === 0 && (
        <Center pos="absolute" inset={0} c="dimmed">
          {entries.length === 0
            ? 'This folder is empty.'
            : `No folders or ${endings.join(', ')} files here.`}
        </Center>
      )}
    </Paper>
  );
}
