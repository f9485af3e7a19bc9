import { resolve } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { until } from '../until.ts';
import { electronStandIn } from './electron-stand-in.ts';

const ADDRESS = 'http://127.0.0.1:1/token/';

/** Runs the real main process and preload script, up to where the page has loaded. */
async function launch(args = [], parts = electronStandIn()) {
  vi.resetModules();
  vi.doMock('electron', () => parts.electron);
  const { argv } = process;
  process.argv = ['Warren.exe', ...args];
  onTestFinished(() => {
    process.argv = argv;
  });
  await import('../../electron/main.ts');
  await import('../../electron/preload.ts');
  const [, bridge] = parts.electron.contextBridge.exposeInMainWorld.mock.lastCall;
  return { ...parts, ...parts.electron, bridge };
}

async function open(args) {
  const shell = await launch(args);
  await until(() => expect(shell.utilityProcess.fork).toHaveBeenCalled());
  shell.host.emit('message', ADDRESS);
  await until(() => expect(shell.window.loadURL).toHaveBeenCalledWith(ADDRESS));
  const requests = [];
  const listen = () => shell.bridge.listen((request) => requests.push(request));
  return { ...shell, requests, listen };
}

async function answerClosePrompt(shell, label) {
  shell.dialog.showMessageBox.mockImplementation(async (_window, { buttons, cancelId }) => ({
    response: label === 'Escape' ? cancelId : buttons.indexOf(label),
  }));
  await shell.page.listeners('will-prevent-unload')[0]();
}

test('the page is isolated and sandboxed', async () => {
  const { BrowserWindow } = await open();
  expect(BrowserWindow.mock.lastCall[0].webPreferences).toMatchObject({
    contextIsolation: true,
    sandbox: true,
    nodeIntegration: false,
  });
});

test('the page cannot navigate or open windows, and only https links reach the browser', async () => {
  const { page, shell } = await open();
  const navigation = { url: 'https://example.org/', preventDefault: vi.fn() };
  page.emit('will-frame-navigate', navigation);
  expect(navigation.preventDefault).toHaveBeenCalled();

  const [openLink] = page.setWindowOpenHandler.mock.lastCall;
  for (const url of ['https://example.org/', 'file:///bin/sh', 'smb://example.org/', ADDRESS]) {
    expect(openLink({ url })).toEqual({ action: 'deny' });
  }
  expect(shell.openExternal.mock.calls).toEqual([['https://example.org/']]);
});

test('a session may only write to the clipboard, and has no dictionary to download', async () => {
  const { app } = await launch();
  const session = {
    setPermissionCheckHandler: vi.fn(),
    setPermissionRequestHandler: vi.fn(),
    setSpellCheckerLanguages: vi.fn(),
  };
  app.emit('session-created', session);
  const [check] = session.setPermissionCheckHandler.mock.lastCall;
  const [request] = session.setPermissionRequestHandler.mock.lastCall;
  const permissions = ['clipboard-sanitized-write', 'clipboard-read', 'media'];
  const answer = vi.fn();
  for (const permission of permissions) request(null, permission, answer);

  expect(permissions.map((permission) => check(null, permission))).toEqual([true, false, false]);
  expect(answer.mock.calls).toEqual([[true], [false], [false]]);
  expect(session.setSpellCheckerLanguages).toHaveBeenCalledWith([]);
});

test('a host that cannot start ends its process, so that the shell stops waiting', async () => {
  vi.doMock('../../host/server/start-server.ts', () => ({
    startServer: () => Promise.reject(new Error('No port is free.')),
  }));
  const exit = vi.spyOn(process, 'exit').mockImplementation(() => {});
  vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => {
    vi.doUnmock('../../host/server/start-server.ts');
    vi.restoreAllMocks();
  });
  await import('../../electron/host-process.ts');
  await until(() => expect(exit).toHaveBeenCalledWith(1));
});

test('double-clicked files wait for the page, however the system hands them over', async () => {
  const { app, requests, listen, window } = await open(['--some-switch', 'first.yaml']);
  app.emit('open-file', { preventDefault() {} }, '/mac.yaml');
  app.emit('second-instance', {}, [], '/', { file: '/second.yaml' });
  app.emit('second-instance', {}, [], '/', {});
  expect(window.show).not.toHaveBeenCalled();

  listen();
  await until(() => expect(window.show).toHaveBeenCalledTimes(4));
  expect(requests).toEqual(
    [resolve('first.yaml'), '/mac.yaml', '/second.yaml'].map((path) => ({ kind: 'open', path })),
  );
});

test('a second instance hands over its file and starts no host', async () => {
  const parts = electronStandIn();
  parts.electron.app.isPackaged = false;
  parts.electron.app.requestSingleInstanceLock.mockReturnValue(false);
  const { app, utilityProcess } = await launch(['dist/desktop.js', 'spec.yaml'], parts);
  expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({ file: resolve('spec.yaml') });
  expect(app.quit).toHaveBeenCalled();
  expect(utilityProcess.fork).not.toHaveBeenCalled();
});

test.each([
  { unsaved: true, answer: 'Save', requests: [{ kind: 'save-and-close' }], closes: 0 },
  { unsaved: true, answer: 'Close without saving', requests: [], closes: 1 },
  { unsaved: true, answer: 'Escape', requests: [], closes: 0 },
  { unsaved: false, answer: 'Stop and close', requests: [], closes: 1 },
  { unsaved: false, answer: 'Escape', requests: [], closes: 0 },
])('closing with unsaved work: $unsaved, answered with $answer', async (expected) => {
  const shell = await open();
  shell.listen();
  shell.bridge.setUnsaved(expected.unsaved);
  await answerClosePrompt(shell, expected.answer);
  expect(shell.requests).toEqual(expected.requests);
  expect(shell.window.destroy).toHaveBeenCalledTimes(expected.closes);
});

test("a menu item runs the page's command", async () => {
  const { bridge, Menu, listen, requests } = await open();
  listen();
  bridge.setMenuCommands([{ id: 'save', label: 'Save', group: 'Project' }]);
  const [menus] = Menu.setApplicationMenu.mock.lastCall;
  menus.find((menu) => menu.label === 'File').submenu[0].click();
  expect(requests).toEqual([{ kind: 'run', commandId: 'save' }]);
});

test('paths are chosen in the dialog that fits, and cancelling gives none', async () => {
  const { bridge, dialog } = await open();
  dialog.showOpenDialog.mockResolvedValue({ canceled: false, filePaths: ['/a.json.gz'] });
  const endings = ['.yaml', '.json.gz', '.gz'];
  expect(await bridge.pickPath({ title: 'Open', kind: 'file', endings })).toBe('/a.json.gz');
  expect(dialog.showOpenDialog.mock.lastCall[1]).toMatchObject({
    properties: ['openFile'],
    filters: [{ extensions: ['yaml', 'gz'] }],
  });

  dialog.showOpenDialog.mockResolvedValue({ canceled: true, filePaths: [] });
  expect(await bridge.pickPath({ title: 'Source', kind: 'folder' })).toBeUndefined();
  expect(dialog.showOpenDialog.mock.lastCall[1].properties).toContain('openDirectory');

  dialog.showSaveDialog.mockResolvedValue({ canceled: true, filePath: '' });
  expect(await bridge.pickPath({ title: 'Save', kind: 'new', near: '/a.yaml' })).toBeUndefined();
  expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe('/a.yaml');
});

test('a host that dies is reported, and one that is stopped on quitting is not', async () => {
  const crashed = await open();
  crashed.host.emit('exit', 9);
  expect(crashed.dialog.showErrorBox.mock.lastCall[1]).toContain('status 9');
  expect(crashed.app.exit).toHaveBeenCalledWith(1);

  const quit = await open();
  quit.app.emit('will-quit');
  quit.host.emit('exit', 0);
  expect(quit.host.kill).toHaveBeenCalled();
  expect(quit.dialog.showErrorBox).not.toHaveBeenCalled();
});
