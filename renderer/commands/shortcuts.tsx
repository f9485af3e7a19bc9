import { Group, Kbd } from '@mantine/core';
import { getHotkeyHandler, type HotkeyItem, useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { type Command, isAvailable, runCommand, useCommandList } from './command.ts';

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

const UNDO_KEYS = ['mod+Z', 'mod+shift+Z', 'mod+Y'];

export function hasOwnUndo(focused: Element | null): boolean {
  return isKeptBy(focused, 'mod+Z');
}

const DIALOGS = '[aria-modal], [role="menu"]';

export function isDialogOpen(): boolean {
  return document.querySelector(DIALOGS) !== null;
}

/** The Esc that closes a menu reaches the window after the menu has gone. */
function isForDialog({ target }: KeyboardEvent): boolean {
  return isDialogOpen() || (target instanceof Element && target.closest(DIALOGS) !== null);
}

/** Whether the element that has the focus needs these keys for itself. */
function isKeptBy(focused: EventTarget | null, keys: string): boolean {
  const within = (selector: string): boolean =>
    focused instanceof Element && focused.closest(selector) !== null;
  const isTyping = within('input, textarea, select, [contenteditable]');
  if (UNDO_KEYS.includes(keys)) return isTyping && !within('[data-edits-spec]');
  if (keys === 'Enter' && within('button, a')) return true;
  return isTyping && !keys.startsWith('mod+');
}

/** Runs the commands' shortcuts, except while a dialog or a menu is open. */
export function useShortcuts(): void {
  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || isForDialog(event)) return;
    const asked: Command[] = [];
    const hotkeys = useCommandList
      .getState()
      .flatMap((command) =>
        (command.shortcuts ?? [])
          .filter((keys) => !isKeptBy(event.target, keys))
          .map((keys): HotkeyItem => [keys, () => asked.push(command)]),
      );
    getHotkeyHandler(hotkeys)(event);
    // Commands for different selections may share a key.
    const command = asked.find(isAvailable);
    if (command) void runCommand(command.id);
  });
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
