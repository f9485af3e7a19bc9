import { EventEmitter } from 'node:events';
import { vi } from 'vitest';

function emitter(members) {
  return Object.assign(new EventEmitter(), members);
}

/** The parts of Electron that the shell uses, as recorders. The real module needs its binary. */
export function electronStandIn() {
  const handlers = new Map();
  const page = emitter({
    ipc: emitter({ handle: (channel, handler) => handlers.set(channel, handler) }),
    send: vi.fn(),
    setWindowOpenHandler: vi.fn(),
  });
  const window = {
    webContents: page,
    loadURL: vi.fn(async () => {}),
    show: vi.fn(),
    destroy: vi.fn(),
    isMinimized: () => false,
    setDocumentEdited: vi.fn(),
  };
  const host = emitter({ kill: vi.fn() });
  // What the preload script calls arrives at the main process, and the other way round.
  const ipcRenderer = emitter({
    send: (channel, ...args) => page.ipc.emit(channel, {}, ...args),
    invoke: async (channel, ...args) => handlers.get(channel)({}, ...args),
  });
  page.send.mockImplementation((channel, ...args) => ipcRenderer.emit(channel, {}, ...args));

  function constructWindow() {
    return window;
  }

  const electron = {
    app: emitter({
      isPackaged: true,
      setName: vi.fn(),
      getPath: () => '/home',
      whenReady: async () => {},
      requestSingleInstanceLock: vi.fn(() => true),
      quit: vi.fn(),
      exit: vi.fn(),
    }),
    BrowserWindow: vi.fn(constructWindow),
    Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
    dialog: {
      showMessageBox: vi.fn(),
      showOpenDialog: vi.fn(),
      showSaveDialog: vi.fn(),
      showErrorBox: vi.fn(),
    },
    shell: { openExternal: vi.fn() },
    utilityProcess: { fork: vi.fn(() => host) },
    contextBridge: { exposeInMainWorld: vi.fn() },
    ipcRenderer,
  };
  return { electron, window, page, host };
}
