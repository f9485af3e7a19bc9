import { TextInput, type TextInputProps } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { isPlainName } from '../../spec/expression/tokens.ts';
import { sameName } from '../../spec/names/find-by-name.ts';
import { isPressed } from '../commands/use-shortcuts.ts';

/** Save and Undo must see what has been typed. */
const SAVE_AND_UNDO = ['mod+S', 'mod+shift+S', 'mod+Z', 'mod+shift+Z'];

interface NameInputProps
  extends Pick<TextInputProps, 'label' | 'aria-label' | 'description' | 'placeholder'> {
  readonly value: string;
  /** The names in use, which may include this one. */
  readonly taken: readonly string[];
  readonly isOneWord?: boolean;
  readonly mayBeEmpty?: boolean;
  readonly onRename: (name: string) => void;
}

/** The file lists things by their names, so a name enters the spec only once it is whole and free. */
export function NameInput({
  value,
  taken,
  isOneWord,
  mayBeEmpty,
  onRename,
  ...input
}: NameInputProps): ReactNode {
  const [draft, setDraft] = useState<string>();
  const name = draft?.trim() ?? value;

  function mistake(): string | undefined {
    if (name === value) return undefined;
    if (name === '') return mayBeEmpty ? undefined : 'It needs a name.';
    if (isOneWord && (!isPlainName(name) || name.includes('.'))) return 'Make it one word.';
    const isTaken = taken.some((other) => other !== value && sameName(other, name));
    return isTaken ? 'That name is taken.' : undefined;
  }

  function finish(): void {
    if (name !== value && !mistake()) onRename(name);
    setDraft(undefined);
  }

  return (
    <TextInput
      {...input}
      spellCheck={false}
      error={mistake()}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onBlur={finish}
      onKeyDown={({ key, nativeEvent }) => {
        const isCommand = SAVE_AND_UNDO.some((keys) => isPressed(nativeEvent, keys));
        if (isCommand || (key === 'Enter' && !mistake())) finish();
      }}
    />
  );
}
