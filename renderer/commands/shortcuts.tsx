import { Group, Kbd } from '@mantine/core';
import type { ReactNode } from 'react';

const IS_MAC = navigator.userAgent.includes('Mac');

const KEY_NAMES: Readonly<Record<string, string>> = IS_MAC
  ? { mod: '⌘', shift: '⇧', alt: '⌥', Escape: 'Esc' }
  : { mod: 'Ctrl', shift: 'Shift', alt: 'Alt', Escape: 'Esc' };

export function spellShortcut(shortcut: string): string {
  return shortcut
    .split('+')
    .map((key) => KEY_NAMES[key] ?? key)
    .join(IS_MAC ? '' : '+');
}

export function Shortcut({ keys }: { readonly keys?: string }): ReactNode {
  return keys && <Kbd size="xs">{spellShortcut(keys)}</Kbd>;
}

/** A row for each thing that can be done, with its keys. */
export function ShortcutHints({
  hints,
}: {
  readonly hints: readonly [string, string][];
}): ReactNode {
  return hints.map(([text, keys]) => (
    <Group key={text} justify="space-between" wrap="nowrap" fz="xs" c="dimmed">
      {text}
      <Shortcut keys={keys} />
    </Group>
  ));
}
