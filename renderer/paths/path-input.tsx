import { TextInput } from '@mantine/core';
import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PathRequest } from '../../host/api-types.ts';
import { showFailure } from '../api/failures.ts';
import { host } from '../api/host.ts';
import { IconButton } from '../widgets/icon-button.tsx';
import { pickPath } from './pick-path.tsx';

interface PathInputProps extends Omit<PathRequest, 'title'> {
  readonly label: string;
  readonly description?: string;
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly value: string;
  readonly onChange: (path: string) => void;
}

/** A path to type, with a button that opens the picker. */
export function PathInput({ kind, endings, near, onChange, ...input }: PathInputProps): ReactNode {
  async function browse(): Promise<void> {
    // What is typed may be a path from `near`.
    const typed =
      input.value && (await host.files.describe.query({ path: input.value, from: near }));
    const start = typed ? typed.path : near;
    const path = await pickPath({ title: input.label, kind, endings, near: start });
    if (path) onChange(path);
  }

  return (
    <TextInput
      {...input}
      spellCheck={false}
      onChange={(event) => onChange(event.currentTarget.value)}
      rightSectionPointerEvents="all"
      rightSection={
        <IconButton
          icon={FolderOpen}
          label={`Browse: ${input.label}`}
          disabled={input.disabled}
          onClick={() => browse().catch(showFailure)}
        />
      }
    />
  );
}
