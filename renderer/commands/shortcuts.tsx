import { Kbd } from '@mantine/core';
import { getHotkeyHandler, type HotkeyItem, useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { runCommand, useCommandList } from './command.ts';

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

/** Runs the commands' shortcuts. A dialog keeps all keys, and a control the plain ones. */
export function useShortcuts(): void {
  useWindowEvent('keydown', (event) => {
    const within = (selector: string): boolean =>
      event.target instanceof Element && event.target.closest(selector) !== null;
    if (event.defaultPrevented || document.querySelector('[aria-modal], [role="menu"]')) return;
    const isInControl = within('input, textarea, select, [contenteditable], aside');
    const isPressing = event.key === 'Enter' && within('button, a');

    const hotkeys = useCommandList
      .getState()
      .flatMap(({ id, shortcuts = [] }) =>
        shortcuts
          .filter((keys) => keys.startsWith('mod+') || !(isInControl || isPressing))
          .map((keys): HotkeyItem => [keys, () => runCommand(id)]),
      );
    getHotkeyHandler(hotkeys)(event);
  });
}
