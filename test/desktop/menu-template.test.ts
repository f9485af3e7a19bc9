import { expect, test } from 'vitest';
import { menuTemplate } from '../../electron/menu-template.ts';

const COMMANDS = [
  { id: 'redo', label: 'Redo', group: 'Edit', shortcut: 'mod+shift+Z' },
  { id: 'remove', label: 'Remove', group: 'Map', shortcut: 'Delete' },
];

const titlesOn = (platform) =>
  menuTemplate(COMMANDS, platform, () => {}).map((menu) => menu.label ?? menu.role);

test("a step's commands get a menu of their own, and macOS gets its usual ones", () => {
  expect(titlesOn('win32')).toEqual(['File', 'Edit', 'View', 'Map']);
  expect(titlesOn('darwin')).toEqual(['appMenu', 'File', 'Edit', 'View', 'Map', 'windowMenu']);
});

test('shortcuts are shown but left to the page, and a plain key is never taken from it', () => {
  const [, edit, , map] = menuTemplate(COMMANDS, 'linux', () => {});
  expect(edit.submenu[0]).toMatchObject({
    accelerator: 'CommandOrControl+shift+Z',
    registerAccelerator: false,
  });
  expect(map.submenu[0]).not.toHaveProperty('accelerator');
});
