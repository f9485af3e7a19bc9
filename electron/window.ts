import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { BrowserWindow, dialog, Menu, shell } from 'electron';
import type { MenuCommand, PathRequest, ShellRequest } from '../host/desktop-bridge.ts';
import { CHANNELS } from './channels.ts';
import { CONFINED, confine } from './confine.ts';
import { askBeforeClosing, pickPath } from './dialogs.ts';
import { menuTemplate } from './menu-template.ts';

const PRELOAD = fileURLToPath(new URL('./desktop-preload.cjs', import.meta.url));

interface WorkbenchWindow {
  /** Brings the window forward, and opens the file in it. */
  show(path?: string): void;
}

/** Resolves once the workbench can take requests. */
export async function openWindow(url: string): Promise<WorkbenchWindow> {
  const window = new BrowserWindow({
    title: 'Warren',
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    show: false,
    webPreferences: { ...CONFINED, preload: PRELOAD },
  });
  const page = window.webContents;
  const request = (each: ShellRequest): void => page.send(CHANNELS.request, each);
  confine(page, (link) => shell.openExternal(link));

  page.ipc.handle(CHANNELS.pickPath, (_event, wanted: PathRequest) =>
    pickPath(dialog, window, wanted),
  );
  page.ipc.on(CHANNELS.menuCommands, (_event, commands: MenuCommand[]) => {
    const run = (commandId: string): void => request({ kind: 'run', commandId });
    Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(commands, process.platform, run)));
  });

  let isUnsaved = false;
  page.ipc.on(CHANNELS.unsaved, (_event, value: boolean) => {
    isUnsaved = value;
    if (process.platform === 'darwin') window.setDocumentEdited(value);
  });
  // The page has refused to close, as it does with unsaved work or a running job.
  page.on('will-prevent-unload', async () => {
    const answer = await askBeforeClosing(dialog, window, isUnsaved);
    if (answer === 'save') request({ kind: 'save-and-close' });
    if (answer === 'close') window.destroy();
  });

  await Promise.all([once(page.ipc, CHANNELS.listening), window.loadURL(url)]);
  return {
    show(path): void {
      if (window.isMinimized()) window.restore();
      window.show();
      if (path) request({ kind: 'open', path });
    },
  };
}
