import { getHotkeyHandler, useWindowEvent } from '@mantine/hooks';
import { isAvailable, runCommand, useCommandList } from './command.ts';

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

/**
 * A key counts by its place where it does not type what the shortcut names: Option+1 types `¡` on
 * macOS, a French 1 needs Shift, and a Russian or Greek layout has no S.
 */
export function isPressed(event: KeyboardEvent, keys: string): boolean {
  const usePhysicalKeys = /\d$/.test(keys) || /^\P{ASCII}$/u.test(event.key);
  let isMatch = false;
  const note = (): void => {
    isMatch = true;
  };
  const options = { usePhysicalKeys, preventDefault: false };
  getHotkeyHandler([[keys.replace(/\d$/, 'Digit$&'), note, options]])(event);
  return isMatch;
}

/** Runs the commands' shortcuts, except while a dialog or a menu is open. */
export function useShortcuts(): void {
  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || isForDialog(event)) return;
    const isAsked = (keys: string): boolean =>
      isPressed(event, keys) && !isKeptBy(event.target, keys);
    const asked = useCommandList.getState().filter(({ shortcuts }) => shortcuts?.some(isAsked));
    // Also where none is available, or Ctrl+R would reload the page.
    if (asked.length > 0) event.preventDefault();
    // Commands for different selections may share a key.
    const command = asked.find(isAvailable);
    if (command) void runCommand(command.id);
  });
}
