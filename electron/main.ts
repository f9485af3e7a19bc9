import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { app, dialog, utilityProcess } from 'electron';
import { confineSession } from './confine.ts';
import { launchFile } from './launch-file.ts';
import { openWindow } from './window.ts';

const HOST_PROCESS = fileURLToPath(new URL('./desktop-host.js', import.meta.url));

app.setName('Warren');
const file = launchFile(process.argv, app.isPackaged, process.cwd());
if (app.requestSingleInstanceLock({ file })) start();
else app.quit();

function start(): void {
  app.on('session-created', confineSession);
  // Not awaited here: Electron is ready only after this module has run to its end.
  const window = app.whenReady().then(startHost).then(openWindow);
  const show = (path?: string): Promise<void> => window.then((each) => each.show(path));

  show(file).catch((error: Error) => stop(error.message));
  app.on('second-instance', (_event, _argv, _folder, data) => {
    // It is what the other instance gave to `requestSingleInstanceLock`, above.
    show((data as { file?: string }).file);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    show(path);
  });
  app.on('window-all-closed', () => app.quit());
}

/** Resolves to the workbench's address. */
async function startHost(): Promise<string> {
  // The system starts an installed app in any folder, and relative paths would lead there.
  const cwd = app.isPackaged ? app.getPath('home') : process.cwd();
  const host = utilityProcess.fork(HOST_PROCESS, [], { serviceName: 'Warren host', cwd });
  const onExit = (status: number): void => stop(`Its host ended with status ${status}.`);
  host.once('exit', onExit);
  app.once('will-quit', () => host.off('exit', onExit).kill());
  const [url] = await once(host, 'message');
  return url;
}

function stop(cause: string): void {
  dialog.showErrorBox('Warren has stopped', `${cause} Start it again to recover unsaved work.`);
  app.exit(1);
}
