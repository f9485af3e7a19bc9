import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { DesktopBridge } from '../host/desktop-bridge.ts';
import { CHANNELS } from './channels.ts';

const bridge: DesktopBridge = {
  listen(onRequest): void {
    // The event is not passed on: it would hand the page all of `ipcRenderer`.
    ipcRenderer.on(CHANNELS.request, (_event, request) => onRequest(request));
    ipcRenderer.send(CHANNELS.listening);
  },
  setMenuCommands: (commands) => ipcRenderer.send(CHANNELS.menuCommands, commands),
  setUnsaved: (isUnsaved) => ipcRenderer.send(CHANNELS.unsaved, isUnsaved),
  pickPath: (request) => ipcRenderer.invoke(CHANNELS.pickPath, request),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('desktop', bridge);
