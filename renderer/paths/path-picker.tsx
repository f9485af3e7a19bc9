import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { ArrowUp, House } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { FolderEntry, PathRequest } from '../../host/api-types.ts';
import { host, hostQueries } from '../api/host.ts';
import { FailureNote } from '../widgets/failure-note.tsx';
import { IconButton } from '../widgets/icon-button.tsx';
import { FolderList } from './folder-list.tsx';
import { joinPath, splitPath } from './split-path.ts';

interface PathPickerProps {
  readonly request: PathRequest;
  readonly onFinish: (path?: string) => void;
}

export function PathPicker({ request, onFinish }: PathPickerProps): ReactNode {
  const { kind, endings = [''], near } = request;
  const [place, setPlace] = useState(near || '.');
  const [typed, setTyped] = useState<string>();
  const [selected, setSelected] = useState<FolderEntry>();
  const listing = useQuery({
    ...hostQueries.files.list.queryOptions({ path: place }),
    placeholderData: keepPreviousData,
  });
  const { path: folder = '', parent } = listing.data ?? {};
  // A new file keeps its name while the user looks for its folder.
  const newName = kind === 'new' && near && listing.data ? splitPath(near).name : undefined;
  const inFolder = (path: string): string => (newName ? joinPath(path, newName) : path);
  const chosen = selected?.isFolder ? inFolder(selected.path) : selected?.path;
  const text = typed ?? chosen ?? (kind === 'new' && place === near ? near : inFolder(folder));

  function enter(path: string): void {
    setPlace(path);
    setTyped(undefined);
    setSelected(undefined);
  }

  const choose = useMutation({
    async mutationFn(path: string) {
      const found = await host.files.describe.query({ path, from: folder });
      if (found.kind === kind || (kind === 'new' && found.kind !== 'folder')) onFinish(found.path);
      else if (found.kind === 'folder') enter(found.path);
      else throw new Error(`There is no ${kind} ${found.path}.`);
    },
  });

  const canChoose = (entry: FolderEntry): boolean => entry.isFolder || kind !== 'folder';

  return (
    <Stack
      component="form"
      gap="sm"
      onSubmit={(event) => {
        event.preventDefault();
        // React passes a dialog's events on to the form from which it was opened.
        event.stopPropagation();
        choose.mutate(text);
      }}
    >
      <Group gap={4} wrap="nowrap">
        <IconButton
          icon={ArrowUp}
          label="Parent folder"
          disabled={!parent}
          onClick={() => enter(parent ?? folder)}
        />
        <IconButton icon={House} label="Home folder" onClick={() => enter('~')} />
        <TextInput
          aria-label="Path"
          data-autofocus
          flex={1}
          spellCheck={false}
          value={text}
          onChange={(event) => setTyped(event.currentTarget.value)}
        />
      </Group>
      <FolderList
        key={folder}
        entries={listing.data?.entries}
        endings={endings}
        selected={selected}
        canChoose={canChoose}
        onSelect={(entry) => {
          setSelected(entry);
          setTyped(canChoose(entry) ? undefined : folder);
        }}
        onOpen={(entry) => {
          if (entry.isFolder) enter(entry.path);
          else if (canChoose(entry)) choose.mutate(entry.path);
        }}
      />
      <FailureNote error={listing.error ?? choose.error} />
      <Group gap="xs">
        <Text c="dimmed" size="xs" flex={1}>
          Double-click a folder to enter it, or type a path.
        </Text>
        <Button onClick={() => onFinish()}>Cancel</Button>
        <Button type="submit" variant="filled" disabled={!text}>
          {kind === 'new' ? 'Save' : 'Choose'}
        </Button>
      </Group>
    </Stack>
  );
}
