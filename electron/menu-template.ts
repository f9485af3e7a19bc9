import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../host/desktop-bridge.ts';

const SEPARATOR: Item = { type: 'separator' };

/** A menu for each group of the workbench's commands, with the system's own items added. */
export function menuTemplate(
  commands: readonly MenuCommand[],
  platform: NodeJS.Platform,
  run: (commandId: string) => void,
): Item[] {
  const isMac = platform === 'darwin';
  const itemsOf = (group: string): Item[] =>
    commands.filter((command) => command.group === group).map((command) => itemOf(command, run));
  const menu = (label: string, group: string, roles: Item['role'][]): Item => ({
    label,
    submenu: [...itemsOf(group), SEPARATOR, ...roles.map((role) => ({ role }))],
  });
  const stepGroups = [...new Set(commands.map((command) => command.group))].filter(
    (group) => !['Project', 'Edit', 'View'].includes(group),
  );

  const menus: Item[] = [
    menu('File', 'Project', [isMac ? 'close' : 'quit']),
    menu('Edit', 'Edit', ['cut', 'copy', 'paste', 'selectAll']),
    menu('View', 'View', ['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen']),
    ...stepGroups.map((group) => ({ label: group, submenu: itemsOf(group) })),
  ];
  return isMac ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus;
}

/**
 * The page handles its shortcuts, so the menu only shows them. macOS registers them all the same,
 * and there a key without Cmd would be taken from someone who is typing.
 */
function itemOf({ id, label, shortcut }: MenuCommand, run: (commandId: string) => void): Item {
  const item = { label, click: () => run(id) };
  if (!shortcut?.startsWith('mod+')) return item;
  const accelerator = shortcut.replace('mod', 'CommandOrControl');
  return { ...item, accelerator, registerAccelerator: false };
}
