import type { BaseWindow, Dialog } from 'electron';
import type { PathRequest } from '../host/desktop-bridge.ts';

type CloseAnswer = 'save' | 'close' | 'stay';

interface CloseQuestion {
  readonly message: string;
  readonly detail: string;
  /** The first is the default. */
  readonly buttons: readonly (readonly [label: string, answer: CloseAnswer])[];
}

const UNSAVED: CloseQuestion = {
  message: 'Save your changes before closing?',
  detail: 'Changes that you do not save are offered for recovery at the next start.',
  buttons: [
    ['Save', 'save'],
    ['Close without saving', 'close'],
    ['Cancel', 'stay'],
  ],
};

const BUSY: CloseQuestion = {
  message: 'Warren is still working.',
  detail: 'Closing stops the scan or load that is running.',
  buttons: [
    ['Keep working', 'stay'],
    ['Stop and close', 'close'],
  ],
};

export async function askBeforeClosing(
  dialog: Dialog,
  window: BaseWindow,
  isUnsaved: boolean,
): Promise<CloseAnswer> {
  const { buttons, ...text } = isUnsaved ? UNSAVED : BUSY;
  const { response } = await dialog.showMessageBox(window, {
    ...text,
    type: 'warning',
    buttons: buttons.map(([label]) => label),
    defaultId: 0,
    cancelId: buttons.findIndex(([, answer]) => answer === 'stay'),
    noLink: true,
  });
  return buttons[response]?.[1] ?? 'stay';
}

export async function pickPath(
  dialog: Dialog,
  window: BaseWindow,
  { title, kind, endings, near }: PathRequest,
): Promise<string | undefined> {
  // macOS matches only what follows the last dot, so `.json.gz` becomes `gz`.
  const extensions = [...new Set(endings?.map((ending) => ending.replace(/^.*\./, '')))];
  const filters = endings?.length ? [{ name: endings.join(', '), extensions }] : [];
  const options = { title, filters, ...(near && { defaultPath: near }) };

  if (kind === 'new') {
    const { canceled, filePath } = await dialog.showSaveDialog(window, options);
    return canceled ? undefined : filePath;
  }
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    properties: kind === 'folder' ? ['openDirectory', 'createDirectory'] : ['openFile'],
  });
  return filePaths[0];
}
